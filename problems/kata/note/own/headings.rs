//! What a heading in a learner's note means, in either language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Part;
use super::name::numbers_in;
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

/// The whole headings, then the endings that are enough in a line marked as a heading.
const PHRASES: [(Meaning, &str, &str); 13] = [
    (
        Card(Part::Mistakes),
        "mistakes|common mistakes|my mistakes|mistakes to avoid|pitfalls|common pitfalls|gotchas|\
         common errors|common bugs|caveats|watch out|\
         常見錯誤|要特別避免的錯誤|容易犯的錯|易錯點|易錯|錯誤|陷阱|踩坑|坑點|注意事項|注意點",
        "mistake|mistakes|pitfalls|traps|to avoid|i made|錯誤|的錯|犯錯的地方|陷阱|\
         易錯點|踩坑|的坑|踩坑紀錄|踩坑記錄|注意事項",
    ),
    (
        Card(Part::Spoken),
        "spoken explanation|strong spoken explanation|interview explanation|interview script|\
         how to explain|面試口說整理|口說整理|口頭說明|面試說法|口說",
        "spoken explanation|spoken answer|spoken version|verbal explanation|interview answer|\
         script|out loud|aloud|口說|口說稿|口說版本|口說練習|口頭說明|面試講法",
    ),
    (
        Card(Part::Complexity),
        "complexity|complexity analysis|time complexity|space complexity|time and space|big o|\
         time space|time space complexity|複雜度|複雜度分析|時間複雜度|空間複雜度|時間與空間",
        "complexity|complexities|複雜度|複雜度分析",
    ),
    (
        Card(Part::Transition),
        "transition|transitions|state transition|recurrence|recurrence relation|\
         轉移|轉移式|轉移方程式|狀態轉移|狀態轉移式|狀態轉移方程式|遞迴式|遞推式",
        "transition|transitions|recurrence|轉移|轉移式|轉移方程|轉移方程式|轉移公式|關係式",
    ),
    (
        Card(Part::BaseCase),
        "base case|base cases|initialization|initialisation|initial state|\
         初始條件|初始狀態|初始值|初始化|邊界條件|終止條件|基本情況",
        "base case|base cases|boundary conditions|初始條件|初始化",
    ),
    (
        Card(Part::State),
        "state|core state|dp state|state definition|invariant|core invariant|\
         狀態|狀態定義|定義狀態|核心狀態|不變量",
        "state|states|invariant|invariants|dp definition|狀態|狀態定義|不變量",
    ),
    (Card(Part::Pattern), "pattern|解題模式|模式|題型", "pattern|patterns|模式|題型"),
    (
        Approach,
        "approach|intuition|idea|core idea|key idea|key insight|思路|解題思路|核心想法|想法|直覺",
        "approach|intuition|insight|思路|想法",
    ),
    (Proof, "correctness|proof|正確性", "correctness|正確性|證明"),
    (Method, "solution|my solution|解法|解答|做法|作法", "solution|解法"),
    (Solution, "code|final code|implementation|正確解法|程式碼|實作", "code|程式碼"),
    (Excerpt, "當天筆記摘錄", "摘錄"),
    (
        Aside,
        "meta data|metadata|problem|problem statement|example|examples|follow up|follow ups|\
         references|related problems|takeaways|summary|edge cases|\
         基本資料|學習脈絡|筆記中提到的相關提醒|題目|題目描述|範例|相關題目|參考資料|心得|邊界情況",
        "",
    ),
];

/// Every short line of every note is looked up.
static WHOLE: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    PHRASES.iter().flat_map(|one| one.1.split('|').map(|phrase| (phrase, one.0))).collect()
});

/// Headings that frame a day's excerpt, and so belong to the page's problem wherever they stand.
const FRAME: [&str; 4] = ["正確解法", "複雜度", "要特別避免的錯誤", "面試口說整理"];
const COMPARING: &str = "vs|versus|compare|compared|comparison|contrast|related|similar|unlike|\
    difference|differs|from|like|why|比較|對照|相關|類似|差別|差異|不同";
const OTHER_TOPICS: &str = "topic|system design|behavioral|behavioural|主題|系統設計|其他主題";
const VERSIONS: &str = "version|variant|alternative|method|optimised|optimized|optimisation|\
    optimization|optimal|improved|better|faster|brute force|naive|attempt|second try|in place|\
    iterative|recursive|top down|bottom up|rolling|優化|最佳化|改進|改良|版本|暴力|方法|寫法|解法|滾動";
const TECHNIQUES: &str = "dp|dynamic programming|memoization|memoisation|tabulation|recursion|\
    greedy|bfs|dfs|backtracking|two pointers|sliding window|binary search|prefix sum|union find|\
    hash map|hash set|hash table|sorting|stack|monotonic stack|heap|trie|divide and conquer|\
    動態規劃|記憶化|遞迴|迭代|貪心|回溯|雙指標|雙指針|滑動視窗|二分搜尋|前綴和|並查集|雜湊表|排序|堆疊";
const NUMERALS: [char; 10] = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];
/// A longer line is a sentence.
const MAX_HEADING_BYTES: usize = 100;

/// Lower-case words, without numbering, marks or emoji.
pub fn words(text: &str) -> String {
    let letters: String =
        text.chars().map(plain).map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    let is_number =
        |word: &str| word.parse::<u32>().is_ok() || word.trim_matches(NUMERALS).is_empty();
    let words = letters.split_whitespace().filter(|word| !is_number(word));
    words.collect::<Vec<_>>().join(" ").to_lowercase()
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
    let parts: Vec<String> =
        text.split(['/', '·', '(', '（', ':', '：', '&', '—']).map(words).collect();
    let by_ending = |part: &String| {
        let ends = |ending: &str| {
            let before = part.strip_suffix(ending).filter(|_| !ending.is_empty());
            before.is_some_and(|before| {
                !ending.is_ascii() || !before.ends_with(|c: char| c.is_ascii_alphabetic())
            })
        };
        PHRASES.iter().find(|phrases| phrases.2.split('|').any(ends)).map(|phrases| phrases.0)
    };
    let by_start = |part: &String| whole(part.split(" and ").next()?.split(['與', '和']).next()?);
    let of_part =
        |part: &String| whole(part).or_else(|| by_start(part)).or_else(|| by_ending(part));
    parts.iter().find_map(of_part).or_else(|| whole(&words(text)))
}

fn whole(words: &str) -> Option<Meaning> {
    let ends = |endings: &[&str]| endings.iter().any(|ending| words.ends_with(ending));
    let is_why = words.starts_with("why ") || words.starts_with("為什麼");
    if is_why && (ends(&[" fits", " fit", " applies"]) || words.contains("適合")) {
        return Some(Card(Part::Pattern));
    }
    if is_why && ends(&[" correct", " works", "正確", "是對的"]) {
        return Some(Proof);
    }
    WHOLE.get(words.trim_end_matches(NUMERALS)).copied()
}

pub fn is_frame(text: &str) -> bool {
    FRAME.contains(&words(text).as_str())
}

/// Whether it sets the problem beside another, which is not a change of subject.
pub fn compares(text: &str) -> bool {
    !opens_a_problem(text) && has_any(text, COMPARING)
}

/// As `Optimised version` does.
pub fn names_a_version(text: &str) -> bool {
    has_any(text, VERSIONS)
}

pub fn names_a_technique(text: &str) -> bool {
    has_any(text, TECHNIQUES)
}

/// Whether it is the name of a technique and no more.
pub fn is_technique(text: &str) -> bool {
    let words = words(text);
    TECHNIQUES.split('|').any(|one| one == words)
}

fn has_any(text: &str, phrases: &str) -> bool {
    let words = format!(" {} ", words(text));
    // Chinese has no spaces between its words.
    let stands_alone = |phrase: &str| !phrase.is_ascii() || words.contains(&format!(" {phrase} "));
    phrases.split('|').any(|phrase| words.contains(phrase) && stands_alone(phrase))
}

/// As `Problem 2 - …` and `第 2 題` do.
pub fn opens_a_problem(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let is_numbered = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let is_counted = |rest: &str| rest.chars().take(5).any(|letter| letter == '題');
    ["problem", "question", "題目"]
        .iter()
        .any(|word| text.strip_prefix(word).is_some_and(is_numbered))
        || text.strip_prefix('第').is_some_and(is_counted)
}

pub fn opens_a_topic(text: &str) -> bool {
    let label = words(text.split(['-', '–', '—', ':', '：']).next().unwrap_or(text));
    let is_label = |topic: &str| {
        label == topic
            || label.ends_with(" topic")
            || topic.contains(' ') && label.starts_with(topic)
    };
    OTHER_TOPICS.split('|').any(is_label)
}

/// Whether a line with no heading mark starts another problem or topic all the same.
pub fn is_unmarked_opening(text: &str) -> bool {
    let is_title = || {
        let mut words = text.split_whitespace().skip(2).filter(|word| word.len() > 4);
        let lower = text.to_lowercase();
        (lower.starts_with("lc") || lower.starts_with("leetcode") || lower.starts_with("力扣"))
            && numbers_in(text).len() == 1
            && words.all(|word| word.starts_with(char::is_uppercase))
    };
    text.len() <= MAX_HEADING_BYTES
        && !text.ends_with(['.', '。'])
        && (opens_a_problem(text) || opens_a_topic(text) || is_title())
}
