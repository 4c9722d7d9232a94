//! Strings that interleave, or nearly do. Three random ones seldom even add up in length.

use crate::kata::prelude::*;

type Input = (String, String, String);

fn interleave(rng: &mut Rng, s1: &str, s2: &str) -> Vec<char> {
    let mut turns = [vec![0; s1.len()], vec![1; s2.len()]].concat();
    rng.shuffle(&mut turns);
    let mut sources = [s1.chars(), s2.chars()];
    turns.into_iter().filter_map(|turn: usize| sources[turn].next()).collect()
}

/// Makes s3 an interleaving, and half of the time spoils it a little. A swap keeps the counts.
pub fn nearly_interleave(rng: &mut Rng, s1: String, s2: String, _: String) -> Input {
    let mut s3 = interleave(rng, &s1, &s2);
    if !s3.is_empty() {
        let i = rng.below(s3.len());
        let j = rng.below(s3.len());
        match rng.below(12) {
            0..=2 => s3.swap(i, j),
            3 => s3[i] = s3[j],
            4 => s3.truncate(s3.len() - 1),
            5 if s3.len() < 200 => s3.push(s3[i]),
            _ => {}
        }
    }
    (s1, s2, s3.into_iter().collect())
}

/// With two letters, most steps are ties.
fn tied(rng: &mut Rng, len1: usize, len2: usize) -> Input {
    let s1 = rng.text(len1, "ab");
    let s2 = rng.text(len2, "ab");
    nearly_interleave(rng, s1, s2, String::new())
}

pub fn two_letters(rng: &mut Rng) -> Vec<Input> {
    (0..600).map(|i| tied(rng, 2 + i % 3, 2 + i / 3 % 3)).collect()
}

/// Ties that are settled only far ahead, and sizes at which two indices run together as a key.
pub fn long_ties(rng: &mut Rng) -> Vec<Input> {
    let run = "a".repeat(99);
    let with_b = format!("{run}b");
    let with_c = format!("{run}c");
    let half = "a".repeat(50);
    let split = format!("{half}b{}", &half[1..]);
    let mut cases = vec![
        (with_b.clone(), with_c.clone(), format!("{with_b}{with_c}")),
        (with_b.clone(), with_c.clone(), format!("{with_c}{with_b}")),
        // The counts and both subsequences are right, but the second b comes too early.
        (split.clone(), split, format!("{}bb{}", "a".repeat(99), "a".repeat(99))),
        (with_b.clone(), String::new(), with_b.clone()),
        (String::new(), with_c.clone(), with_c),
    ];
    // The only way leads through one of (1, 11) and (11, 1), and the other is a dead end.
    let first = "a".repeat(11) + "b";
    let second = "a".repeat(11) + "c";
    let merged = "a".repeat(12) + "c" + &first[1..];
    cases.push((first.clone(), second.clone(), merged.clone()));
    cases.push((second, first, merged));
    for i in 0..40 {
        cases.push(tied(rng, [12, 25, 100][i % 3], [13, 30, 60, 100][i % 4]));
    }
    cases
}
