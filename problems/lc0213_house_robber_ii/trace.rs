//! House Robber on each of the two lines, with the houses that it robs.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    if let [money] = nums[..] {
        let summary = format!("A single house has no neighbor, so rob it for {money}.");
        return Trace { panels: vec![rob_line("one house", &nums).0], summary };
    }
    let (front, front_best) = rob_line("without the last house", &nums[..nums.len() - 1]);
    let (back, back_best) = rob_line("without the first house", &nums[1..]);
    let best = front_best.max(back_best);
    let summary = format!("The larger of {front_best} and {back_best} is {best}.");
    Trace { panels: vec![front, back], summary }
}

fn rob_line(title: &str, houses: &[i32]) -> (Panel, i32) {
    let (best, robbed) = sequence::best_spaced(houses);
    let mut steps = Steps::new(title, &["money", "best so far", "plan"]);
    for (i, money) in houses.iter().enumerate() {
        let plan = if robbed.contains(&i) { "rob" } else { "skip" };
        steps.add(&[money, &best[i + 1], &plan]);
    }
    (steps.panel(), best[houses.len()])
}
