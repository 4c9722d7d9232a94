//! Two sorted lists, with room for the second at the end of the first.

use crate::kata::prelude::*;

type Input = (Vec<i32>, i32, Vec<i32>, i32);

pub fn lengths_agree(nums1: Vec<i32>, m: i32, nums2: Vec<i32>, n: i32) -> Result<(), String> {
    require(nums2.len() == n as usize, "n must be the length of nums2")?;
    require(nums1.len() == (m + n) as usize, "the length of nums1 must be m + n")?;
    let (values, room) = nums1.split_at(m as usize);
    require(values.is_sorted(), "the first m values of nums1 must be sorted")?;
    require(room.iter().all(|&value| value == 0), "the last n values of nums1 must be 0")
}

pub fn make_room(rng: &mut Rng, mut nums1: Vec<i32>, _: i32, mut nums2: Vec<i32>, _: i32) -> Input {
    nums1.truncate(rng.below(nums1.len() + 1));
    nums1.sort();
    nums2.truncate(200 - nums1.len());
    padded((nums1, nums2))
}

pub fn every_interleaving(_: &mut Rng) -> Vec<Input> {
    let mut pairs = sorted::every_deal(&[-5, -2, 0, 1, 4, 9]);
    pairs.extend(sorted::every_deal(&[-1, 0, 0, 3, 3]));
    pairs.into_iter().map(padded).collect()
}

pub fn full_size(rng: &mut Rng) -> Vec<Input> {
    let mut pairs = Vec::new();
    for m in [0, 1, 100, 199, 200] {
        pairs.extend(sorted::pairs(rng, m, 200 - m, BILLION));
    }
    pairs.into_iter().map(padded).collect()
}

fn padded((mut nums1, nums2): (Vec<i32>, Vec<i32>)) -> Input {
    let m = nums1.len();
    let n = nums2.len();
    nums1.resize(m + n, 0);
    (nums1, m as i32, nums2, n as i32)
}
