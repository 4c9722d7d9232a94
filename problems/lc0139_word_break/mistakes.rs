//! Wrong versions of LC 139. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes the longest word that fits, and never goes back.
pub fn longest_word_first(s: String, word_dict: Vec<String>) -> bool {
    let mut rest = s.as_str();
    // Wrong: a shorter word may be the one that lets the rest split.
    while let Some(len) = word_dict.iter().filter(|w| rest.starts_with(*w)).map(String::len).max() {
        rest = &rest[len..];
    }
    rest.is_empty()
}

/// Removes each word wherever it appears.
pub fn deletes_the_words(mut s: String, word_dict: Vec<String>) -> bool {
    for word in &word_dict {
        s = s.replace(word, ""); // Wrong: may break up a word, or join two pieces.
    }
    s.is_empty()
}

/// Assigns for every word that ends here.
pub fn later_word_overwrites(s: String, word_dict: Vec<String>) -> bool {
    let mut splits = vec![false; s.len() + 1];
    splits[0] = true;
    for end in 1..=s.len() {
        for word in word_dict.iter().filter(|word| s[..end].ends_with(*word)) {
            splits[end] = splits[end - word.len()]; // Wrong: a false replaces a true.
        }
    }
    splits[s.len()]
}

/// Backtracks over the first word.
pub fn recurses_without_a_memo(s: String, word_dict: Vec<String>) -> bool {
    fn splits(rest: &str, words: &[String]) -> bool {
        rest.is_empty()
            || words.iter().any(|word| {
                step();
                // Wrong: a suffix that has failed is searched again.
                rest.strip_prefix(word).is_some_and(|rest| splits(rest, words))
            })
    }
    splits(&s, &word_dict)
}
