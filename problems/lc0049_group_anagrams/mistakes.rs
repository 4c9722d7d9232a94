//! Wrong versions of LC 49. The note gives the reason for each.

use std::collections::{BTreeMap, BTreeSet};

/// Keys a word by the letters that it uses.
pub fn set_of_letters(strs: Vec<String>) -> Vec<Vec<String>> {
    group_by(strs, |word| word.bytes().collect::<BTreeSet<u8>>()) // Wrong: forgets how many.
}

/// Keys a word by the sum of its character codes.
pub fn sum_of_codes(strs: Vec<String>) -> Vec<Vec<String>> {
    group_by(strs, |word| word.bytes().map(u32::from).sum::<u32>()) // Wrong: sums collide.
}

/// Joins the 26 counts into one string.
pub fn counts_without_separator(strs: Vec<String>) -> Vec<Vec<String>> {
    // Wrong: 1 then 10 reads the same as 11 then 0.
    group_by(strs, |word| counts(word).map(|count| count.to_string()).concat())
}

/// Collects each group in a set.
pub fn groups_are_sets(strs: Vec<String>) -> Vec<Vec<String>> {
    let mut groups: BTreeMap<[u8; 26], BTreeSet<String>> = BTreeMap::new();
    for word in strs {
        groups.entry(counts(&word)).or_default().insert(word); // Wrong: drops a repeated word.
    }
    groups.into_values().map(Vec::from_iter).collect()
}

fn counts(word: &str) -> [u8; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[(letter - b'a') as usize] += 1;
    }
    counts
}

fn group_by<K: Ord>(strs: Vec<String>, key: impl Fn(&str) -> K) -> Vec<Vec<String>> {
    let mut groups: BTreeMap<K, Vec<String>> = BTreeMap::new();
    for word in strs {
        groups.entry(key(&word)).or_default().push(word);
    }
    groups.into_values().collect()
}
