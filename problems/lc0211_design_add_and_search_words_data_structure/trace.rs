//! The trie after the last call, and how far each search got down each branch.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// More searches than a panel has rows for.
const SEARCHES_DRAWN: usize = 25;

pub fn draw(calls: Vec<Call>) -> Trace {
    let mut steps = Steps::new("searches", &["pattern", "DFS reaches", "result"]);
    let (mut words, mut searches) = (BTreeSet::new(), 0);
    for call in &calls[1..] {
        let pattern = call.text(0);
        if call.method != "search" {
            words.insert(pattern);
            continue;
        }
        searches += 1;
        if searches <= SEARCHES_DRAWN {
            follow("", &pattern, &words, &mut steps);
        } else {
            steps.add(&[&pattern, &"…", &"not drawn"]);
        }
    }
    let words: Vec<String> = words.into_iter().collect();
    Trace {
        panels: vec![steps.panel(), tries::draw(&words)],
        summary: "A search is true only if some branch matches a whole word.".into(),
    }
}

/// Searches below the node for `prefix`, and adds a row where each branch stops.
fn follow(prefix: &str, pattern: &str, words: &BTreeSet<String>, steps: &mut Steps) -> bool {
    let wanted = pattern[prefix.len()..].chars().next();
    let exists = |child: &String| {
        words.range(child.clone()..).next().is_some_and(|word| word.starts_with(child))
    };
    let letters = LOWER.chars().filter(|&letter| wanted == Some(letter) || wanted == Some('.'));
    let children: Vec<String> =
        letters.map(|letter| format!("{prefix}{letter}")).filter(exists).collect();
    if children.is_empty() {
        let is_match = wanted.is_none() && words.contains(prefix);
        let result = match wanted {
            Some('.') => "no child".to_string(),
            Some(letter) => format!("no child {letter}"),
            None if is_match => "a word: true".to_string(),
            None => "only a prefix".to_string(),
        };
        let node = if prefix.is_empty() { "root" } else { prefix };
        steps.add(&[&pattern, &node, &result]);
        return is_match;
    }
    children.iter().any(|child| follow(child, pattern, words, steps))
}
