//! LC 215 in expected linear time.

use crate::kata::prelude::*;

pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
    let mut rng = Rng::new(215);
    let mut k = k as usize;
    loop {
        let pivot = rng.pick(&nums);
        let larger = nums.iter().filter(|&&num| num > pivot).count();
        let equal = nums.iter().filter(|&&num| num == pivot).count();
        if k <= larger {
            nums.retain(|&num| num > pivot);
        } else if k <= larger + equal {
            return pivot;
        } else {
            k -= larger + equal;
            nums.retain(|&num| num < pivot);
        }
    }
}
