//! The trie after the last call, and how far each search got down each branch.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// More searches than a panel has rows for.
const SEARCHES_DRAWN: usize = 25;

pub fn draw(calls: Vec<Call>) -> Trace {
    let mut steps = Steps::new("searches", &["pattern", "branches end at", "answer"]);
    let (mut words, mut searches) = (BTreeSet::new(), 0);
    for call in &calls[1..] {
        let pattern = call.text(0);
        if call.method != "search" {
            words.insert(pattern);
            continue;
        }
        searches += 1;
        let mut ends = Vec::new();
        let is_found = searches <= SEARCHES_DRAWN && follow("", &pattern, &words, &mut ends);
        steps.add(&[&pattern, &abridge(ends), &is_found]);
    }
    let words: Vec<String> = words.into_iter().collect();
    Trace {
        panels: vec![steps.panel(), tries::draw(&words)],
        summary: "A search is true when a branch uses the whole pattern and ends on a star.".into(),
    }
}

/// Searches below the node for `prefix`, and notes the node at which each branch stops.
fn follow(prefix: &str, pattern: &str, words: &BTreeSet<String>, ends: &mut Vec<String>) -> bool {
    let wanted = pattern[prefix.len()..].chars().next();
    let exists = |child: &String| {
        words.range(child.clone()..).next().is_some_and(|word| word.starts_with(child))
    };
    let letters = LOWER.chars().filter(|&letter| wanted == Some(letter) || wanted == Some('.'));
    let children: Vec<String> =
        letters.map(|letter| format!("{prefix}{letter}")).filter(exists).collect();
    if children.is_empty() {
        let star = if words.contains(prefix) { "*" } else { "" };
        ends.push(if prefix.is_empty() { "root".into() } else { format!("{prefix}{star}") });
        return wanted.is_none() && words.contains(prefix);
    }
    children.iter().any(|child| follow(child, pattern, words, ends))
}
