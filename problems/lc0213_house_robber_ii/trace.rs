//! The two streets, each with its best choice marked.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let last = nums.len() - 1;
    let street = |title: &str, houses: &[i32]| {
        let (best, taken) = sequence::best_spaced(houses);
        let rows = [houses.to_vec(), best[1..].to_vec()];
        let marked: Vec<Cell> = taken.iter().map(|&i| (0, i)).collect();
        (Panel::new(title, &rows, &marked), best[houses.len()])
    };
    if last == 0 {
        let summary = format!("A lone house has no neighbour, so take its {}.", nums[0]);
        return Trace { panels: vec![street("one house", &nums).0], summary };
    }
    let (front, a) = street("without the last", &nums[..last]);
    let (back, b) = street("without the first", &nums[1..]);
    let summary =
        format!("Under each house is the best so far. The better of {a} and {b} is {}.", a.max(b));
    Trace { panels: vec![front, back], summary }
}
