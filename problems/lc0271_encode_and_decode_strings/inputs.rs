//! Texts that look like the framing of some encoding.

use std::sync::LazyLock;

use crate::kata::prelude::*;

pub static ALPHABET: LazyLock<String> = LazyLock::new(|| (0..=255).map(char::from).collect());

pub fn likely_separators(_: &mut Rng) -> Vec<Vec<String>> {
    let letters = || ALPHABET.chars();

    let words =
        "null None NULL EMPTY empty SEP END <SEP> [SEP] <EOS> <sep> <empty> #;# |#| \", \\n \r\n";
    let mut texts: Vec<String> = words.split(' ').map(String::from).collect();
    texts.extend(letters().map(String::from));
    texts.extend(letters().map(|letter| format!("a{}b", letter.to_string().repeat(8))));
    texts.extend(marks().map(|mark| format!("2{mark}ab1{mark}")));
    let mut inputs: Vec<Vec<String>> = texts.chunks(8).map(<[String]>::to_vec).collect();
    // A marker for "no strings" or "an empty string" is only mistaken when it stands alone.
    inputs.extend(words.split(' ').chain(["[]", "0", "-1"]).map(|word| vec![word.to_string()]));
    // Every length, since one that is stored as a character may equal a marker.
    inputs.push((1..=200).map(|length| "x".repeat(length)).collect());
    inputs
}

/// Every two characters, and every three punctuation marks, side by side in some string.
pub fn every_short_separator(_: &mut Rng) -> Vec<Vec<String>> {
    let mut texts = Vec::new();
    for (letters, length) in [(ALPHABET.chars().collect::<Vec<_>>(), 2), (marks().collect(), 3)] {
        let all: Vec<char> =
            de_bruijn(letters.len(), length).iter().map(|&at| letters[at]).collect();
        // The strings overlap, so that no run is lost at a cut.
        let starts = (0..all.len()).step_by(201 - length);
        texts.extend(starts.map(|start| String::from_iter(all[start..].iter().take(200))));
    }
    texts.chunks(200).map(<[String]>::to_vec).collect()
}

fn marks() -> impl Iterator<Item = char> {
    PRINTABLE.chars().filter(|letter| !letter.is_alphanumeric())
}

/// Holds each run of `length` digits in `base` once, by always adding the highest unused digit.
fn de_bruijn(base: usize, length: usize) -> Vec<usize> {
    let mut unused = vec![base; base.pow(length as u32 - 1)];
    let mut digits = vec![0; length - 1];
    let mut tail = 0;
    while unused[tail] > 0 {
        unused[tail] -= 1;
        digits.push(unused[tail]);
        tail = (tail * base + unused[tail]) % unused.len();
    }
    digits
}
