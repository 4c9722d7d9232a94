//! Words that are anagrams, and words that a lossy key takes for anagrams.

use crate::kata::prelude::*;

/// Random words are almost never anagrams, so a third become shuffles of an earlier word.
pub fn plant_anagrams(rng: &mut Rng, mut strs: Vec<String>) -> Vec<String> {
    for i in 1..strs.len() {
        if rng.chance(33) {
            let mut letters: Vec<char> = strs[rng.below(i)].chars().collect();
            rng.shuffle(&mut letters);
            strs[i] = letters.into_iter().collect();
        }
    }
    strs
}

pub fn colliding_keys(_: &mut Rng) -> Vec<Vec<String>> {
    let run = |letter: char, times: usize| letter.to_string().repeat(times);
    let mut inputs = Vec::new();
    for (low, high) in [('a', 'b'), ('b', 'a'), ('y', 'z'), ('z', 'y')] {
        // Counts packed in any base up to 100, or cut to a few bits.
        inputs.push((0..=100).map(|times| run(low, times)).chain([run(high, 1)]).collect());
        // Counts written side by side.
        let counts = [(1, 10), (11, 0), (1, 11), (11, 1), (2, 12), (21, 2)];
        inputs.push(counts.map(|(lows, highs)| run(low, lows) + &run(high, highs)).to_vec());
        // A product that wraps to zero, or that a float rounds.
        inputs.push(LOWER.chars().map(|last| run(low, 99) + &run(last, 1)).collect());
    }
    // The same packing, between words of one length: what one letter carries, another borrows.
    for [low, middle, high] in [['a', 'b', 'c'], ['z', 'y', 'x']] {
        let rivals = |base| [run(low, base) + &run(high, 1), run(middle, base + 1)];
        inputs.push((1..100).flat_map(rivals).collect());
    }
    // Sums, products and squares of letter codes, and any two letters taken for one.
    let pairs = |letters: &'static str| {
        letters.char_indices().flat_map(move |(at, first)| {
            letters[at..].chars().map(move |second| format!("{first}{second}"))
        })
    };
    inputs.push(pairs(LOWER).collect());
    inputs.push(
        ["aeg", "bch", "aff", "bbi", "aef", "bcg", "wnc", "fyi", "dpaoc", "airaj"]
            .map(String::from)
            .to_vec(),
    );
    inputs
}

/// As many groups as words, all of one length, so that comparing with each group never stops early.
pub fn all_different(rng: &mut Rng) -> Vec<Vec<String>> {
    vec![(0..10_000).map(|_| rng.text(20, LOWER)).collect()]
}
