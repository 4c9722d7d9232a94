//! Lists that are sorted and apart, with new intervals that end on, in and between theirs.

use crate::kata::prelude::*;

type Input = (Grid, Vec<i32>);

/// Sorted, with each interval cut short of the next.
pub fn apart(mut list: Grid) -> Grid {
    list.sort_unstable();
    list.dedup_by_key(|interval| interval[0]);
    for at in 1..list.len() {
        list[at - 1][1] = list[at - 1][1].min(list[at][0] - 1);
    }
    list
}

pub fn small(rng: &mut Rng) -> Vec<Input> {
    let lists = intervals::small(rng, 0).into_iter();
    lists.map(|list| (apart(list), intervals::crowded(rng, 1, 14, 0, 8).remove(0))).collect()
}

pub fn large(_: &mut Rng) -> Vec<Input> {
    let new = [[0, 1], [99_999, 100_000], [30_004, 70_003]];
    new.map(|new| (intervals::evenly(10_000, 3, 10, 4), new.to_vec())).to_vec()
}

pub fn sorted_and_apart(list: Grid, _: Vec<i32>) -> Result<(), String> {
    let is_apart = list.windows(2).all(|pair| pair[0][1] < pair[1][0]);
    require(is_apart, "each interval must start after the one before it ends")
}

pub fn pull_apart(_: &mut Rng, list: Grid, new: Vec<i32>) -> Input {
    (apart(list), new)
}
