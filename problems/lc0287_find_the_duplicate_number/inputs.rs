//! Arrays of n + 1 values from 1 to n, in which just one value repeats.

use crate::kata::prelude::*;

pub fn one_value_repeats(nums: Vec<i32>) -> Result<(), String> {
    let mut counts = vec![0; nums.len()];
    for &num in &nums {
        within("each value", num, 1..=nums.len() as i32 - 1)?;
        counts[num as usize] += 1;
    }
    require(counts.iter().filter(|&&count| count > 1).count() == 1, "just one value may repeat")
}

/// Keeps the length, and the first value where it can, as the one that repeats.
pub fn repeat_one_value(rng: &mut Rng, nums: Vec<i32>) -> Vec<i32> {
    let n = nums.len() as i32 - 1;
    let duplicate = if nums[0] <= n { nums[0] } else { rng.range(1..=n) };
    let any_number = rng.range(2..=n + 1);
    let copies = rng.pick(&[2, 2, 3, any_number]).min(n + 1);
    let mut values: Vec<i32> = (1..=n).filter(|&value| value != duplicate).collect();
    rng.shuffle(&mut values);
    values.truncate(nums.len() - copies as usize);
    values.resize(nums.len(), duplicate);
    rng.shuffle(&mut values);
    values
}

pub fn every_short_array(_: &mut Rng) -> Vec<Vec<i32>> {
    let mut arrays = Vec::new();
    for n in 1..=4 {
        let values: Vec<i32> = (1..=n).collect();
        arrays.extend(grid::exhaustive(1, values.len() + 1, &values).into_iter().flatten());
    }
    arrays.retain(|nums| one_value_repeats(nums.clone()).is_ok());
    arrays
}
