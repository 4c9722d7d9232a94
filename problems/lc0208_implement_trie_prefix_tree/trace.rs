//! The trie after the last call, and where each query's walk ended.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

pub fn draw(calls: Vec<Call>) -> Trace {
    let mut steps = Steps::new("calls", &["call", "word", "last node", "answer"]);
    let mut words = BTreeSet::new();
    for call in &calls[1..] {
        let word = call.text(0);
        let shown = if word.len() > 12 { format!("{}…", &word[..11]) } else { word.clone() };
        if call.method == "insert" {
            steps.add(&[&"insert", &shown, &"", &""]);
            words.insert(word);
            continue;
        }
        let next = words.range(word.clone()..).next().filter(|next| next.starts_with(&word));
        let (end, is_word) = match next {
            None => ("missing", false),
            Some(next) if *next == word => ("ends a word", true),
            Some(_) => ("only a prefix", false),
        };
        match call.method == "search" {
            true => steps.add(&[&"search", &shown, &end, &is_word]),
            false => steps.add(&[&"startsWith", &shown, &end, &next.is_some()]),
        }
    }
    let words: Vec<String> = words.into_iter().collect();
    Trace {
        panels: vec![steps.panel(), tries::draw(&words)],
        summary: format!("The trie ends up holding {}.", count(words.len(), "word")),
    }
}
