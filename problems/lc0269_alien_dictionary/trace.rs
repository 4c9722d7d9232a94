//! What each pair of neighbouring words says.

use super::oracle::choose_each_next_letter;
use crate::kata::prelude::*;

pub fn draw(words: Vec<String>) -> Trace {
    let mut steps = Steps::new("neighbouring words", &["earlier", "later", "edge"]);
    for pair in words.windows(2) {
        let [earlier, later] = [0, 1].map(|at| pair[at].chars().collect::<Vec<char>>());
        let shared = earlier.iter().zip(&later).take_while(|(a, b)| a == b).count();
        let edge = match (earlier.get(shared), later.get(shared)) {
            (Some(a), Some(b)) => format!("{a} → {b}"),
            (Some(_), None) => "impossible".into(),
            (None, _) => "none".into(),
        };
        let marked = |word: &[char]| match shared < word.len() {
            true => pointers(word, &[shared]),
            false => pointers(word, &[]),
        };
        steps.add(&[&marked(&earlier), &marked(&later), &edge]);
    }
    let summary = match choose_each_next_letter(words).as_str() {
        "" => "No alphabet agrees with every pair, so the answer is \"\".".into(),
        alphabet => format!("Every edge points forward in {alphabet:?}."),
    };
    Trace { panels: vec![steps.panel()], summary }
}
