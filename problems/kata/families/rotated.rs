//! Rising arrays whose front may have been moved to the back.

use crate::kata::inputs::require;
use crate::kata::rng::Rng;

/// Read as a ring, distinct values of this kind fall at most once.
pub fn check(nums: &[i32]) -> Result<(), String> {
    let falls = (0..nums.len()).filter(|&at| nums[at] > nums[(at + 1) % nums.len()]).count();
    require(falls <= 1, "nums must be a rising array, perhaps rotated")
}

/// The same values, sorted and turned by a random amount.
pub fn random(rng: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
    nums.sort_unstable();
    let turn = rng.below(nums.len());
    nums.rotate_right(turn);
    nums
}

/// `len` even numbers around 0, with the smallest at the index `start`.
pub fn evens(len: usize, start: usize) -> Vec<i32> {
    let mut nums: Vec<i32> = (0..len as i32).map(|at| 2 * (at - len as i32 / 2)).collect();
    nums.rotate_right(start);
    nums
}

/// Every rotation of every length up to `max_len`. A search sees nothing else of an array.
pub fn every(max_len: usize) -> Vec<Vec<i32>> {
    (1..=max_len).flat_map(|len| (0..len).map(move |start| evens(len, start))).collect()
}
