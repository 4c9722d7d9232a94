//! Wrong versions of LC 424. The note gives the reason for each.

use crate::kata::prelude::*;

/// Changes the rest of the window to its first letter.
pub fn keeps_the_first_letter(s: String, k: i32) -> i32 {
    // Wrong: another letter may be cheaper to keep.
    longest_window(&s, k, |counts, first, length| length - counts[first])
}

/// Pays once for each other letter.
pub fn counts_kinds_of_letter(s: String, k: i32) -> i32 {
    // Wrong: a change alters one position, not every copy.
    longest_window(&s, k, |counts, _, _| counts.iter().filter(|&&count| count > 0).count() - 1)
}

/// Moves the left end without touching the counts.
pub fn count_never_falls(s: String, k: i32) -> i32 {
    let mut counts = [0; 26];
    let (mut left, mut max_freq) = (0, 0);
    for (right, letter) in letters(&s).into_iter().enumerate() {
        counts[letter] += 1;
        max_freq = max_freq.max(counts[letter]);
        if right + 1 - left > max_freq + k as usize {
            left += 1; // Wrong: the letter that leaves is still counted.
        }
    }
    (s.len() - left) as i32
}

/// Extends from each start until the budget runs out.
pub fn every_start(s: String, k: i32) -> i32 {
    let s = letters(&s);
    let mut longest = 0;
    for left in 0..s.len() {
        let (mut counts, mut max_freq) = ([0; 26], 0); // Wrong: forgets the previous window.
        for right in left..s.len() {
            step();
            counts[s[right]] += 1;
            max_freq = max_freq.max(counts[s[right]]);
            if right + 1 - left > max_freq + k as usize {
                break;
            }
            longest = longest.max(right + 1 - left);
        }
    }
    longest as i32
}

fn letters(s: &str) -> Vec<usize> {
    s.bytes().map(|letter| (letter - b'A') as usize).collect()
}

/// `cost` takes the window's counts, its first letter and its length.
fn longest_window(s: &str, k: i32, cost: fn(&[usize; 26], usize, usize) -> usize) -> i32 {
    let s = letters(s);
    let mut counts = [0; 26];
    let (mut left, mut longest) = (0, 0);
    for right in 0..s.len() {
        counts[s[right]] += 1;
        while cost(&counts, s[left], right + 1 - left) > k as usize {
            counts[s[left]] -= 1;
            left += 1;
        }
        longest = longest.max(right + 1 - left);
    }
    longest as i32
}
