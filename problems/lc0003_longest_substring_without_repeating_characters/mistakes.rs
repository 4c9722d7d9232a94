//! Wrong versions of LC 3. The note gives the reason for each.

use std::collections::HashSet;
use std::mem::replace;

use crate::kata::prelude::*;

/// Jumps to just after the previous copy, wherever that is.
pub fn left_moves_back(s: String) -> i32 {
    let mut after_last = [0; 128];
    let (mut left, mut longest) = (0, 0);
    for (right, letter) in s.bytes().enumerate() {
        if after_last[letter as usize] > 0 {
            left = after_last[letter as usize]; // Wrong: the copy may be left of the window.
        }
        after_last[letter as usize] = right + 1;
        longest = longest.max(right + 1 - left);
    }
    longest as i32
}

/// Begins a new window at each repeat.
pub fn restarts_at_the_repeat(s: String) -> i32 {
    let mut window = HashSet::new();
    let mut longest = 0;
    for letter in s.bytes() {
        if window.contains(&letter) {
            window.clear(); // Wrong: what follows the old copy is still usable.
        }
        window.insert(letter);
        longest = longest.max(window.len());
    }
    longest as i32
}

/// Records a window when a repeat ends it.
pub fn measures_only_at_a_repeat(s: String) -> i32 {
    let mut after_last = [0; 128];
    let (mut left, mut longest) = (0, 0);
    for (right, letter) in s.bytes().enumerate() {
        if after_last[letter as usize] > left {
            longest = longest.max(right - left); // Wrong: no repeat ends the last window.
            left = after_last[letter as usize];
        }
        after_last[letter as usize] = right + 1;
    }
    longest as i32
}

/// Builds a set for each substring.
pub fn every_substring(s: String) -> i32 {
    let mut longest = 0;
    for left in 0..s.len() {
        for end in left + 1..=s.len() {
            step(); // Wrong: goes on after a repeat, and starts each set from nothing.
            let mut seen = [false; 128];
            if s[left..end].bytes().all(|letter| !replace(&mut seen[letter as usize], true)) {
                longest = longest.max(end - left);
            }
        }
    }
    longest as i32
}
