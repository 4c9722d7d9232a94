//! Wrong versions of LC 127. The note gives the reason for each.

use std::collections::{HashSet, VecDeque};

use crate::kata::prelude::*;

use super::inputs::one_apart;

/// Returns the distance in the graph.
pub fn counts_the_changes(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
    search(begin_word, &end_word, word_list, 0) // Wrong: the first word counts too.
}

/// Stops as soon as one change spells the end word.
pub fn end_word_need_not_be_listed(
    begin_word: String,
    end_word: String,
    mut word_list: Vec<String>,
) -> i32 {
    word_list.push(end_word.clone()); // Wrong: only a listed word may be stepped on.
    search(begin_word, &end_word, word_list, 1)
}

/// Compares each word with all the others.
pub fn scans_the_list_for_neighbors(
    begin_word: String,
    end_word: String,
    word_list: Vec<String>,
) -> i32 {
    let mut visited = vec![false; word_list.len()];
    let mut queue = VecDeque::from([(&begin_word, 1)]);
    while let Some((word, length)) = queue.pop_front() {
        if *word == end_word {
            return length;
        }
        // Wrong: a word has at most 250 neighbors, however long the list is.
        for (at, other) in word_list.iter().enumerate() {
            step();
            if !visited[at] && one_apart(word, other) {
                visited[at] = true;
                queue.push_back((other, length + 1));
            }
        }
    }
    0
}

/// The solution, with `first` for the length at the begin word.
fn search(begin_word: String, end_word: &str, word_list: Vec<String>, first: i32) -> i32 {
    let mut unvisited: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
    let mut queue = VecDeque::from([(begin_word.into_bytes(), first)]);
    while let Some((mut word, length)) = queue.pop_front() {
        if word == end_word.as_bytes() {
            return length;
        }
        for i in 0..word.len() {
            let original = word[i];
            for letter in b'a'..=b'z' {
                word[i] = letter;
                if unvisited.remove(&word) {
                    queue.push_back((word.clone(), length + 1));
                }
            }
            word[i] = original;
        }
    }
    0
}
