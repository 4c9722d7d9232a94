//! Looks for known phrases in a heading. One in Simplified Chinese is read as its Traditional twin,
//! so each phrase is listed once.

use std::sync::OnceLock;

use crate::kata::text::{is_han, plain};

/// Only the characters that headings use. Each stands in the same place as its twin.
const SIMPLIFIED: &str = "\
    状态义转递归关边条终况复杂时间与错误写点项记录纪说头试讲练习题类觉确证码\
    实现当数据资学脉络笔范参优进滚动规划忆贪双标针缀并较对异统设计为么适获尝\
    问总结训经验发难简单败变见别启检讨链约连测阅读输签来过构区内扩处盖烦";
const TRADITIONAL: &str = "\
    狀態義轉遞歸關邊條終況複雜時間與錯誤寫點項記錄紀說頭試講練習題類覺確證碼\
    實現當數據資學脈絡筆範參優進滾動規劃憶貪雙標針綴並較對異統設計為麼適穫嘗\
    問總結訓經驗發難簡單敗變見別啟檢討鏈約連測閱讀輸籤來過構區內擴處蓋煩";

/// For looking a heading up, and never for showing it.
pub fn traditional(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    // Each of them is three bytes long.
    SIMPLIFIED.find(letter).and_then(|at| TRADITIONAL[at..].chars().next()).unwrap_or(letter)
}

/// Lower-case phrases, with `|` between them.
pub struct Phrases {
    list: &'static str,
    /// Every short line of every note is looked up, so the list is split only once.
    patterns: OnceLock<Vec<String>>,
}

impl Phrases {
    pub const fn new(list: &'static str) -> Self {
        Self { list, patterns: OnceLock::new() }
    }

    fn patterns(&self) -> &[String] {
        self.patterns.get_or_init(|| self.list.split('|').map(pattern).collect())
    }
}

/// An English phrase must be whole words, but Chinese has no spaces between its words.
fn pattern(phrase: &str) -> String {
    if phrase.is_ascii() { format!(" {phrase} ") } else { phrase.into() }
}

/// A text's words, each with one space before and after it. A run of Chinese is one word.
pub struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = String::from(" ");
        for letter in text.chars().map(plain).map(traditional) {
            let is_in_word = letter.is_ascii_alphabetic() || is_han(letter);
            let goes_on = is_in_word && words.ends_with(is_han) == is_han(letter);
            if !goes_on && !words.ends_with(' ') {
                words.push(' ');
            }
            if is_in_word {
                words.push(letter.to_ascii_lowercase());
            }
        }
        Self(words + " ")
    }

    pub fn has(&self, phrases: &Phrases) -> bool {
        let is_english = self.0.is_ascii();
        let mut patterns = phrases.patterns().iter();
        patterns.any(|one| (!is_english || one.starts_with(' ')) && self.0.contains(one.as_str()))
    }
}
