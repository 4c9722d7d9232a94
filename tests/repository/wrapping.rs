//! Text on a terminal.

use crate::kata::text::{harmless, may_have_odd_characters, plain_space, shorten, width, wrap};

#[test]
fn chinese_is_double_width() {
    assert_eq!(width("DP 狀態，"), 9);
    assert_eq!(shorten("狀態轉移", 6), "狀態…");
    assert_eq!(shorten("狀態轉移", 8), "狀態轉移");
}

#[test]
fn lines_break_between_words_and_never_before_punctuation() {
    assert_eq!(wrap("fill from the goal", 9), ["fill from", "the goal"]);
    assert_eq!(wrap("先說狀態，再說轉移", 8), ["先說狀", "態，再說", "轉移"]);
    assert_eq!(wrap("[10,20,30]", 8), ["[10,20,", "30]"]);
}

#[test]
fn control_characters_are_spelled_out() {
    assert_eq!(harmless("\x1b[2J\r\u{202E}好\n"), "\\u{1b}[2J\\r\\u{202e}好\n");
}

#[test]
fn the_quick_look_misses_no_odd_character() {
    for letter in '\0'..='\u{FFFF}' {
        let reorders = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let is_control = letter.is_control() && letter != '\n';
        if reorders || is_control || plain_space(letter) != Some(letter) {
            assert!(may_have_odd_characters(&format!("a狀，{letter}")), "{letter:?}");
        }
    }
    assert!(!may_have_odd_characters("dp[0] 是答案，對。\n"));
}
