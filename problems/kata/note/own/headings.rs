//! What a heading in a learner's note means, in either language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Part;
use super::name::numbers_in;
use crate::kata::text::{is_han, plain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Card(Part),
    /// How the problem is approached. It joins the pattern, and may hold `Label: text` lines.
    Approach,
    /// Why it is correct. It joins the part that it defends.
    Proof,
    Solution,
    /// The excerpt of a day's notes, which may run on into other things.
    Excerpt,
    /// A known heading that makes no card.
    Aside,
}

use Meaning::{Approach, Aside, Card, Excerpt, Proof, Solution};

/// The whole headings, then the endings that are enough in a line marked as a heading.
const PHRASES: [(Meaning, &str, &str); 12] = [
    (
        Card(Part::Mistakes),
        "mistakes|common mistakes|my mistakes|mistakes to avoid|pitfalls|common pitfalls|gotchas|\
         common errors|common bugs|常見錯誤|要特別避免的錯誤|容易犯的錯|易錯點|錯誤|陷阱",
        "mistake|mistakes|pitfalls|traps|to avoid|i made|錯誤|的錯|犯錯的地方|陷阱",
    ),
    (
        Card(Part::Spoken),
        "spoken explanation|strong spoken explanation|interview explanation|interview script|\
         面試口說整理|口說整理|口頭說明|面試說法|口說",
        "spoken explanation|spoken answer|spoken version|verbal explanation|interview answer|\
         script|out loud|aloud|口說|口說稿|口說版本|口說練習|口頭說明|面試講法",
    ),
    (
        Card(Part::Complexity),
        "complexity|complexity analysis|time complexity|space complexity|time and space|big o|\
         複雜度|複雜度分析|時間複雜度|空間複雜度",
        "complexity|complexities|複雜度",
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
    (
        Solution,
        "solution|code|my solution|final code|implementation|正確解法|解法|解答|程式碼|實作",
        "solution|code|解法|程式碼",
    ),
    (Excerpt, "當天筆記摘錄", "摘錄"),
    (
        Aside,
        "meta data|metadata|problem|problem statement|example|examples|follow up|follow ups|\
         references|related problems|takeaways|summary|edge cases|\
         基本資料|學習脈絡|筆記中提到的相關提醒|題目|題目描述|範例|相關題目|參考資料|心得",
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
/// A longer line is a sentence.
const MAX_HEADING_BYTES: usize = 100;

/// Lower-case words, without numbering, marks or emoji.
fn words(text: &str) -> String {
    let letters: String =
        text.chars().map(plain).map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    let words = letters.split_whitespace().filter(|word| word.parse::<u32>().is_err());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The meaning of a line that has no heading mark, and so must be a known heading and no more.
pub fn of_unmarked(text: &str) -> Option<Meaning> {
    if text.len() > MAX_HEADING_BYTES || text.contains(['=', '[', '?', '？']) {
        return None;
    }
    let mut parts = text.split(['/', '·', '(', '（', '&']).map(|part| whole(&words(part)));
    let first = parts.next()??;
    parts.all(|meaning| meaning.is_some()).then_some(first)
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
    parts.iter().find_map(|part| whole(part).or_else(|| by_start(part)).or_else(|| by_ending(part)))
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
    WHOLE.get(words).copied()
}

pub fn is_frame(text: &str) -> bool {
    FRAME.contains(&words(text).as_str())
}

/// Whether it sets the problem beside another, which is not a change of subject.
pub fn compares(text: &str) -> bool {
    let words = words(text);
    let has = |word: &str| {
        words.split(' ').any(|found| found == word)
            || word.starts_with(is_han) && words.contains(word)
    };
    !opens_a_problem(text) && COMPARING.split('|').any(has)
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
        (lower.starts_with("lc") || lower.starts_with("leetcode"))
            && numbers_in(text).len() == 1
            && words.all(|word| word.starts_with(char::is_uppercase))
    };
    text.len() <= MAX_HEADING_BYTES
        && !text.ends_with(['.', '。'])
        && (opens_a_problem(text) || opens_a_topic(text) || is_title())
}
