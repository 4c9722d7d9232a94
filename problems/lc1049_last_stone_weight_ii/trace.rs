//! The weights that a group can have after each stone, up to half of the total.

use crate::kata::prelude::*;

pub fn draw(stones: Vec<i32>) -> Trace {
    let total = stones.iter().sum::<i32>() as usize;
    let half = total / 2;
    let mut dp = vec![false; half + 1];
    dp[0] = true;
    let mut table = Knapsack::new("dp: T where a group has that weight", "weight", half);
    table.add("at the start", |sum| mark(dp[sum]));
    for stone in stones {
        let stone = stone as usize;
        for sum in (stone..=half).rev() {
            dp[sum] |= dp[sum - stone];
        }
        table.add(format!("after {stone}"), |sum| mark(dp[sum]));
    }
    let lighter = dp.iter().rposition(|&is_reached| is_reached).unwrap();
    let heavier = total - lighter;
    let summary = format!(
        "The closest groups weigh {lighter} and {heavier}, so {} is left.",
        heavier - lighter
    );
    Trace { panels: vec![table.panel()], summary }
}

fn mark(is_reached: bool) -> char {
    if is_reached { 'T' } else { '.' }
}
