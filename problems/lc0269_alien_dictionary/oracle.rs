//! Judges an alphabet by comparing words under it, with no graph.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// Whether the words can be in order when `start` opens the alphabet, whatever follows it.
fn allows(start: &str, words: &[String]) -> Result<(), String> {
    let rank = |letter: char| start.find(letter).unwrap_or(usize::MAX);
    for pair in words.windows(2) {
        let is_broken = match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            Some((a, b)) => rank(a) > rank(b),
            None => pair[0].len() > pair[1].len(),
        };
        if is_broken {
            return Err(format!("this alphabet puts {:?} before {:?}", pair[1], pair[0]));
        }
    }
    Ok(())
}

fn letters(words: &[String]) -> BTreeSet<char> {
    words.concat().chars().collect()
}

/// Extends the alphabet by any letter that puts no two words out of order.
pub fn choose_each_next_letter(words: Vec<String>) -> String {
    let (mut alphabet, mut unused) = (String::new(), letters(&words));
    while !unused.is_empty() {
        let fits = |letter: &char| allows(&format!("{alphabet}{letter}"), &words).is_ok();
        let Some(letter) = unused.iter().copied().rfind(fits) else { return String::new() };
        alphabet.push(letter);
        unused.remove(&letter);
    }
    alphabet
}

pub fn sorts_the_words(words: Vec<String>, expected: String, got: String) -> Result<(), String> {
    if expected.is_empty() {
        return require(got.is_empty(), "no alphabet sorts these words, so the answer is \"\"");
    }
    require(!got.is_empty(), "\"\" means impossible, but some alphabet sorts these words")?;
    let mut unused = letters(&words);
    if let Some(letter) = got.chars().find(|letter| !unused.remove(letter)) {
        return Err(format!("{letter:?} is listed twice, or is in no word"));
    }
    match unused.first() {
        Some(letter) => Err(format!("{letter:?} is missing")),
        None => allows(&got, &words),
    }
}

/// Which letters are listed, and whether their order fits the words.
pub fn symptom(words: Vec<String>, got: String) -> String {
    let fits = allows(&got, &words).is_ok();
    format!("{:?} {fits}", letters(&[got]))
}
