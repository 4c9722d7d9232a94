use super::Solution;

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unvisited: HashSet<Vec<u8>> =
            word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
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
}
