//! The words of each BFS level.

use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn draw(begin_word: String, end_word: String, word_list: Vec<String>) -> Trace {
    let mut steps = Steps::new("BFS by level", &["length", "words"]);
    let mut unvisited: HashSet<String> = word_list.into_iter().collect();
    unvisited.remove(&begin_word);
    let mut level = vec![begin_word];
    let mut length = 1;
    let mut summary = format!("The queue empties without reaching {end_word}, so the answer is 0.");
    while !level.is_empty() {
        steps.add(&[&length, &abridge(level.iter())]);
        if level.contains(&end_word) {
            summary = format!("BFS reaches {end_word} with a ladder of {length} words.");
            break;
        }
        let candidates = level.iter().flat_map(|word| changes(word));
        level = candidates.filter(|word| unvisited.remove(word)).collect();
        length += 1;
    }
    Trace { panels: vec![steps.panel()], summary }
}

fn changes(word: &str) -> Vec<String> {
    let mut changes = Vec::new();
    for i in 0..word.len() {
        for letter in LOWER.chars() {
            changes.push(format!("{}{letter}{}", &word[..i], &word[i + 1..]));
        }
    }
    changes
}
