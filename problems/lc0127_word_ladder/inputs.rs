//! Word lists that are dense enough to hold ladders, which random words are not.

use std::collections::HashSet;

use crate::kata::prelude::*;

type Puzzle = (String, String, Vec<String>);

pub fn one_apart(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}

pub fn distinct_words_of_one_length(
    begin_word: String,
    end_word: String,
    word_list: Vec<String>,
) -> Result<(), String> {
    require(begin_word != end_word, "beginWord and endWord must differ")?;
    require(begin_word.len() == end_word.len(), "endWord must be as long as beginWord")?;
    let mut seen = HashSet::new();
    for word in &word_list {
        require(word.len() == begin_word.len(), "every word must be as long as beginWord")?;
        require(word.bytes().all(|letter| letter.is_ascii_lowercase()), "words must be a to z")?;
        require(seen.insert(word), "no word may repeat in wordList")?;
    }
    Ok(())
}

pub fn every_word(alphabet: &str, length: usize) -> Vec<String> {
    let mut words = vec![String::new()];
    for _ in 0..length {
        let longer =
            words.iter().flat_map(|word| alphabet.chars().map(move |c| format!("{word}{c}")));
        words = longer.collect();
    }
    words
}

pub fn small(rng: &mut Rng) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for round in 0..900 {
        let (alphabet, length) =
            rng.pick(&[("abz", 1), ("abyz", 2), ("amz", 3), ("az", 4), ("ab", 5)]);
        let mut words = every_word(alphabet, length);
        rng.shuffle(&mut words);
        words.truncate(3 + round % 16);
        let begin = words[0].clone();
        let end = words[1].clone();
        // The list has both ends, or lacks the first, or lacks both.
        words.drain(..rng.pick(&[0, 0, 1, 1, 1, 2]));
        rng.shuffle(&mut words);
        puzzles.push((begin, end, words));
    }
    for round in 0..100 {
        let words = walk(rng, 2 + round % 9, 12);
        puzzles.push(from_first_to_last(rng, words));
    }
    puzzles
}

/// The longest ladder; a dense list; and two with very many shortest paths, one with no way out.
pub fn large(rng: &mut Rng) -> Vec<Puzzle> {
    let chain = walk(rng, 10, 5001);
    let mut dense = every_word(LOWER, 3);
    rng.shuffle(&mut dense);
    dense.truncate(5001);
    let cube = every_word("ab", 10);
    let closed = [every_word("abcd", 6), vec!["zzzzzz".into()]].concat();
    [chain, dense, cube, closed].map(|words| from_first_to_last(rng, words)).to_vec()
}

/// Changes each position in turn, so that long words leave almost no shortcut.
fn walk(rng: &mut Rng, length: usize, wanted: usize) -> Vec<String> {
    let mut words = vec![rng.text(length, LOWER)];
    let mut seen = HashSet::from([words[0].clone()]);
    while words.len() < wanted {
        let at = words.len() % length;
        let mut word = words[words.len() - 1].clone();
        word.replace_range(at..=at, &rng.text(1, LOWER));
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
    words
}

fn from_first_to_last(rng: &mut Rng, mut words: Vec<String>) -> Puzzle {
    let begin = words.remove(0);
    let end = words[words.len() - 1].clone();
    rng.shuffle(&mut words);
    (begin, end, words)
}
