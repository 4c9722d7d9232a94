//! What a heading in a learner's note means, in either language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::numbers::{after_label, numbers_in};
use super::part::Part;
use crate::kata::note::code::role::{Role, role_named};
use crate::kata::note::phrases::{Phrases, Words, traditional};
use crate::kata::text::plain;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Card(Part),
    /// How the problem is approached. It joins the pattern, and may hold `Label: text` lines.
    Approach,
    /// Why it is correct. It joins the part that it defends.
    Proof,
    /// A solution in words, code or both. The words join the pattern.
    Method,
    Solution,
    /// The excerpt of a day's notes, which may run on into other things.
    Excerpt,
    /// A known heading that makes no card.
    Aside,
}

use Meaning::{Approach, Aside, Card, Excerpt, Method, Proof, Solution};

struct Headings {
    meaning: Meaning,
    /// Whole headings.
    whole: &'static str,
    /// The endings that are enough in a line that is marked as a heading.
    endings: &'static str,
}

const HEADINGS: [Headings; 14] = [
    Headings {
        meaning: Card(Part::Mistakes),
        whole: "mistakes|common mistakes|my mistakes|mistakes to avoid|pitfalls|common pitfalls|\
            gotchas|common errors|common bugs|caveats|watch out|encountered problems|\
            problems encountered|what went wrong|implementation warning|\
            常見錯誤|要特別避免的錯誤|容易犯的錯|易錯點|易錯|錯誤|陷阱|踩坑|坑點|注意事項|注意點|\
            遇到的問題|遇到的困難|卡關點",
        endings: "mistake|mistakes|pitfalls|traps|to avoid|i made|錯誤|的錯|犯錯的地方|陷阱|\
            易錯點|踩坑|的坑|踩坑紀錄|踩坑記錄|注意事項",
    },
    Headings {
        meaning: Card(Part::Spoken),
        whole: "spoken explanation|strong spoken explanation|interview explanation|\
            interview ready explanation|interview script|how to explain|\
            面試口說整理|口說整理|口頭說明|面試說法|口說",
        endings: "spoken explanation|spoken answer|spoken version|verbal explanation|\
            interview answer|script|out loud|aloud|\
            口說|口說稿|口說版本|口說練習|口頭說明|面試講法",
    },
    Headings {
        meaning: Card(Part::Complexity),
        whole: "complexity|complexity analysis|time complexity|space complexity|time and space|\
            big o|time space|time space complexity|\
            複雜度|複雜度分析|時間複雜度|空間複雜度|時間與空間",
        endings: "complexity|complexities|複雜度|複雜度分析",
    },
    Headings {
        meaning: Card(Part::Transition),
        whole: "transition|transitions|state transition|recurrence|recurrence relation|\
            轉移|轉移式|轉移方程式|狀態轉移|狀態轉移式|狀態轉移方程式|狀態轉移方程|轉移方程|\
            遞迴式|遞推式|遞推公式",
        endings: "transition|transitions|recurrence|\
            轉移|轉移式|轉移方程|轉移方程式|轉移公式|遞推公式|關係式|關系式",
    },
    Headings {
        meaning: Card(Part::BaseCase),
        whole: "base case|base cases|initialization|initialisation|initial state|\
            初始條件|初始狀態|初始值|初始化|邊界條件|終止條件|基本情況",
        endings: "base case|base cases|boundary conditions|初始條件|初始化",
    },
    Headings {
        meaning: Card(Part::State),
        whole: "state|core state|dp state|state definition|invariant|core invariant|\
            狀態|狀態定義|定義狀態|狀態表示|核心狀態|不變量",
        endings: "state|states|invariant|invariants|dp definition|狀態|狀態定義|數組的含義|不變量",
    },
    Headings {
        meaning: Card(Part::Pattern),
        whole: "pattern|解題模式|模式|題型",
        endings: "pattern|patterns|模式|題型",
    },
    Headings {
        meaning: Card(Part::Takeaways),
        whole: "takeaways|key takeaways|findings|lessons|lessons learned|what i learned|summary|\
            my attempt|edge cases|收穫|心得|總結|小結|反思|我的嘗試|學到的事|邊界情況",
        endings: "",
    },
    Headings {
        meaning: Approach,
        whole: "approach|intuition|idea|core idea|key idea|key insight|algorithm|\
            思路|解題思路|思路分析|核心想法|核心思想|想法|直覺|演算法|算法",
        endings: "approach|intuition|insight|思路|想法",
    },
    Headings {
        meaning: Proof,
        whole: "correctness|proof|正確性",
        endings: "correctness|正確性|證明",
    },
    Headings {
        meaning: Method,
        whole: "solution|my solution|解法|解答|題解|做法|作法",
        endings: "solution|解法",
    },
    Headings {
        meaning: Solution,
        whole: "code|final code|implementation|python|python3|rust|java|cpp|javascript|\
            正確解法|程式碼|實作|代碼|代碼實現",
        endings: "code|程式碼|代碼",
    },
    Headings { meaning: Excerpt, whole: "當天筆記摘錄", endings: "摘錄" },
    Headings {
        meaning: Aside,
        whole: "meta data|metadata|problem|problem statement|problem description|description|\
            question|constraints|example|examples|follow up|follow ups|references|links|tags|\
            table of contents|related problems|similar problems|similar questions|see also|\
            基本資料|學習脈絡|筆記中提到的相關提醒|題目|題目描述|題目敘述|題目連結|題目鏈接|題意|\
            問題描述|限制|範例|示例|目錄|相關題目|類似題目|相似題目|參考資料",
        endings: "",
    },
];

/// Every short line of every note is looked up.
static WHOLE: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let mut meanings = HashMap::new();
    for headings in &HEADINGS {
        meanings.extend(headings.whole.split('|').map(|phrase| (phrase, headings.meaning)));
    }
    meanings
});

/// With the words that mark code as wrong, these make any heading one of mistakes.
static MISHAPS: Phrases = Phrases::new(
    "warning|warnings|caution|careful|encountered|issue|issues|stuck|struggled|\
    struggles|difficulties|missed|forgot|confused|confusion|tricky|debugging|problems i|\
    遇到|碰到|卡關|卡住|卡點|盲點|難點|誤區|注意|小心|忘了|忘記|漏掉|搞錯|出錯|錯在|除錯|檢討",
);
static INTERVIEW: Phrases = Phrases::new("interview|interviewer|面試");
static TELLINGS: Phrases =
    Phrases::new("explanation|explain|answer|summary|pitch|say|talk|wording|說|講|回答|表達");
/// Headings that frame a day's excerpt, and so belong to the page's problem wherever they stand.
const FRAME: [&str; 4] = ["正確解法", "複雜度", "要特別避免的錯誤", "面試口說整理"];
static COMPARING: Phrases = Phrases::new(
    "vs|versus|compare|compared|comparison|contrast|related|similar|unlike|\
    difference|differs|from|like|why|比較|對照|相關|類似|差別|差異|不同",
);
const OTHER_TOPICS: &str = "topic|system design|behavioral|behavioural|主題|系統設計|其他主題";
static VERSIONS: Phrases = Phrases::new(
    "version|variant|alternative|method|optimised|optimized|optimisation|\
    optimization|optimal|improved|better|faster|brute force|naive|attempt|second try|in place|\
    iterative|recursive|top down|bottom up|rolling|優化|最佳化|改進|改良|版本|暴力|方法|寫法|解法|滾動",
);
const TECHNIQUES: &str = "dp|dynamic programming|memoization|memoisation|tabulation|recursion|\
    greedy|bfs|dfs|backtracking|two pointers|sliding window|binary search|prefix sum|union find|\
    hash map|hash set|hash table|sorting|stack|monotonic stack|heap|trie|divide and conquer|\
    動態規劃|記憶化|遞迴|迭代|貪心|回溯|雙指標|雙指針|滑動視窗|二分搜尋|前綴和|並查集|雜湊表|排序|堆疊";
static WITH_TECHNIQUE: Phrases = Phrases::new(TECHNIQUES);
const NUMERALS: [char; 10] = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];
/// A longer line is a sentence.
const MAX_HEADING_BYTES: usize = 100;

/// Lower-case words, without numbering, marks or emoji.
pub fn words(text: &str) -> String {
    let letters: String = text.chars().map(plain).map(traditional).collect();
    let words = letters.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !is_number(word)).collect::<Vec<_>>().join(" ").to_lowercase()
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok() || word.trim_matches(NUMERALS).is_empty()
}

/// The meaning of a line that has no heading mark, and so must be a known heading and no more.
pub fn of_unmarked(text: &str) -> Option<Meaning> {
    if text.len() > MAX_HEADING_BYTES || text.contains(['=', '[', '|', '?', '？']) {
        return None;
    }
    let mut parts = text.split(['/', '·', '(', '（', '&']).map(|part| whole(&words(part)));
    let first = parts.next()?.filter(|_| parts.all(|meaning| meaning.is_some()));
    // `Time & Space` is known only as a whole.
    first.or_else(|| text.contains(['/', '&']).then(|| whole(&words(text)))?)
}

pub fn of_marked(text: &str) -> Option<Meaning> {
    for part in text.split(['/', '·', '(', '（', ':', '：', '&', '—']).map(words) {
        let meaning = whole(&part).or_else(|| by_start(&part)).or_else(|| by_ending(&part));
        if meaning.is_some() {
            return meaning;
        }
    }
    whole(&words(text))
}

/// The card that a heading in the learner's own words belongs on, if a word of it tells.
pub fn by_keyword(text: &str) -> Option<Part> {
    let words = Words::of(text);
    if role_named(text) == Some(Role::Wrong) || words.has(&MISHAPS) {
        Some(Part::Mistakes)
    } else if words.has(&INTERVIEW) && words.has(&TELLINGS) {
        Some(Part::Spoken)
    } else {
        None
    }
}

/// As in `State and why`.
fn by_start(words: &str) -> Option<Meaning> {
    whole(words.split(" and ").next()?.split(['與', '和']).next()?)
}

fn by_ending(words: &str) -> Option<Meaning> {
    let mut all = HEADINGS.iter();
    let found = all.find(|one| one.endings.split('|').any(|end| ends_with_phrase(words, end)))?;
    Some(found.meaning)
}

fn ends_with_phrase(words: &str, phrase: &str) -> bool {
    let Some(before) = words.strip_suffix(phrase).filter(|_| !phrase.is_empty()) else {
        return false;
    };
    !phrase.is_ascii() || !before.ends_with(|letter: char| letter.is_ascii_alphabetic())
}

fn whole(words: &str) -> Option<Meaning> {
    if words.starts_with("why ") || words.starts_with("為什麼") {
        let fits = [" fits", " fit", " applies"].iter().any(|end| words.ends_with(end));
        if fits || words.contains("適合") {
            return Some(Card(Part::Pattern));
        }
        if [" correct", " works", "正確", "是對的"].iter().any(|end| words.ends_with(end)) {
            return Some(Proof);
        }
    }
    WHOLE.get(words.trim_end_matches(NUMERALS)).copied()
}

pub fn is_frame(text: &str) -> bool {
    FRAME.contains(&words(text).as_str())
}

/// Whether it sets the problem beside another, which is not a change of subject.
pub fn compares(text: &str) -> bool {
    !opens_a_problem(text) && Words::of(text).has(&COMPARING)
}

/// As `Optimised version` does.
pub fn names_a_version(text: &str) -> bool {
    Words::of(text).has(&VERSIONS)
}

pub fn names_a_technique(text: &str) -> bool {
    Words::of(text).has(&WITH_TECHNIQUE)
}

/// Whether it is the name of a technique and no more.
pub fn is_technique(text: &str) -> bool {
    let words = words(text);
    TECHNIQUES.split('|').any(|one| one == words)
}

/// As `Problem 2 - …` and `第 2 題` do.
pub fn opens_a_problem(text: &str) -> bool {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let text: String = text.to_lowercase().chars().map(traditional).collect();
    if let Some(counted) = text.strip_prefix('第') {
        return counted.chars().take(5).any(|letter| letter == '題');
    }
    let rest = ["problem", "question", "題目"].iter().find_map(|word| text.strip_prefix(word));
    rest.is_some_and(|rest| rest.trim_start().starts_with(|letter: char| letter.is_ascii_digit()))
}

pub fn opens_a_topic(text: &str) -> bool {
    let label = words(text.split(['-', '–', '—', ':', '：']).next().unwrap_or(text));
    label.ends_with(" topic")
        || OTHER_TOPICS
            .split('|')
            .any(|topic| label == topic || topic.contains(' ') && label.starts_with(topic))
}

/// Whether a line with no heading mark starts another problem or topic all the same.
pub fn is_unmarked_opening(text: &str) -> bool {
    text.len() <= MAX_HEADING_BYTES
        && !text.ends_with(['.', '。'])
        && (opens_a_problem(text) || opens_a_topic(text) || is_labelled_title(text))
}

/// As `LC 55 Jump Game` is, and `LC 55 needs another look` is not.
fn is_labelled_title(text: &str) -> bool {
    let mut long_words = text.split_whitespace().skip(2).filter(|word| word.len() > 4);
    after_label(text).is_some()
        && numbers_in(text).len() == 1
        && long_words.all(|word| word.starts_with(char::is_uppercase))
}
