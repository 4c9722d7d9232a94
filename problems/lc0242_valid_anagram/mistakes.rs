//! Wrong versions of LC 242. The note gives the reason for each.

use std::collections::BTreeSet;

/// Compares which letters occur.
pub fn compares_sets(s: String, t: String) -> bool {
    let letters = |word: &str| word.bytes().collect::<BTreeSet<u8>>();
    letters(&s) == letters(&t) // Wrong: a set forgets how many.
}

/// Spends the letters of `s` on `t`, and is content if none runs out.
pub fn checks_one_direction(s: String, t: String) -> bool {
    let mut counts = [0; 26];
    for letter in s.bytes() {
        counts[(letter - b'a') as usize] += 1;
    }
    for letter in t.bytes() {
        counts[(letter - b'a') as usize] -= 1;
    }
    counts.iter().all(|&left| left >= 0) // Wrong: letters may be left over.
}

/// Compares the sums of the character codes.
pub fn sum_of_codes(s: String, t: String) -> bool {
    let sum = |word: &str| word.bytes().map(u32::from).sum::<u32>();
    sum(&s) == sum(&t) // Wrong: different letters can have one sum.
}
