//! Each position at which a word ends, and whether that word starts where a split can end.

use crate::kata::prelude::*;

pub fn draw(s: String, words: Vec<String>) -> Trace {
    let mut steps = Steps::new(
        "each word that ends at i and starts at j",
        &["i", "s[j:i]", "j", "dp[j]", "dp[i]"],
    );
    // The last word of a split of each prefix.
    let mut last: Vec<Option<&str>> = vec![None; s.len() + 1];
    last[0] = Some("");
    for end in 1..=s.len() {
        for word in words.iter().filter(|word| s[..end].ends_with(*word)) {
            let start = end - word.len();
            last[end] = last[end].or(last[start].and(Some(word)));
            steps.add(&[&end, word, &start, &last[start].is_some(), &last[end].is_some()]);
        }
    }
    let furthest = last.iter().rposition(Option::is_some).unwrap_or(0);
    let (mut end, mut pieces) = (furthest, Vec::new());
    while let Some(word) = last[end].filter(|_| end > 0) {
        pieces.push(word);
        end -= word.len();
    }
    let summary = match furthest == s.len() {
        true => format!("It splits as {}.", abridge(pieces.iter().rev())),
        false => format!("No split gets past position {furthest} of {}.", s.len()),
    };
    Trace { panels: vec![steps.panel()], summary }
}
