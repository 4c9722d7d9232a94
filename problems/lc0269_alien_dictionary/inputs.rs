//! Word lists that some alphabet sorts, or nearly sorts.

use crate::kata::prelude::*;

/// Sorts by a random alphabet, since few random lists have any answer.
pub fn usually_sort(rng: &mut Rng, mut words: Vec<String>) -> Vec<String> {
    let mut rank: Vec<usize> = (0..256).collect();
    rng.shuffle(&mut rank);
    words.sort_by_cached_key(|word| word.bytes().map(|c| rank[c as usize]).collect::<Vec<_>>());
    if words.len() > 1 && rng.chance(15) {
        let at = rng.below(words.len() - 1);
        words.swap(at, at + 1);
    }
    words
}

/// Words that share prefixes, so that edges come from every depth.
fn related(rng: &mut Rng, len: usize, alphabet: &str, letters: usize) -> Vec<String> {
    let mut words = vec![rng.text(letters, alphabet)];
    while words.len() < len {
        words.push(tries::near(rng, &words, alphabet, letters));
    }
    usually_sort(rng, words)
}

pub fn small(rng: &mut Rng) -> Vec<Vec<String>> {
    let mut lists: Vec<_> = (0..300).map(|at| related(rng, 3 + at % 6, "abcdz", 3)).collect();
    for round in 0..300 {
        let wanted = rng.range(2..=6);
        lists.push(spell(&graphs::random(rng, 3 + round % 3, wanted, graphs::Kind::Directed)));
    }
    lists
}

/// A list that gives exactly these edges, and a chain of the letters that keep them apart.
pub fn spell(edges: &[Vec<i32>]) -> Vec<String> {
    let letter = |index: i32| char::from(b'a' + index as u8);
    let pair = |(at, edge): (usize, &Vec<i32>)| {
        [edge[0], edge[1]].map(|end| format!("{}y{}", "z".repeat(at), letter(end)))
    };
    edges.iter().enumerate().flat_map(pair).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Vec<String>> {
    let mut late: Vec<String> = (0..100).map(|_| "q".repeat(98) + &rng.text(2, LOWER)).collect();
    late = usually_sort(rng, late);
    let ladder = graphs::shuffled(rng, 24, graphs::ladder(24), graphs::Kind::Directed);
    vec![late, related(rng, 100, LOWER, 100), spell(&ladder), spell(&graphs::ring(24))]
}
