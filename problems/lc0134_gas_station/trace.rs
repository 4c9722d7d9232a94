//! The tank after each station, and each move of the start.

use crate::kata::prelude::*;

pub fn draw(gas: Vec<i32>, cost: Vec<i32>) -> Trace {
    let mut steps = Steps::new("greedy scan", &["i", "gas - cost", "tank", "start"]);
    let mut start = 0;
    let mut tank = 0;
    let mut total = 0;
    for i in 0..gas.len() {
        let gain = gas[i] - cost[i];
        total += gain;
        tank += gain;
        if tank < 0 {
            steps.add(&[&i, &gain, &format!("{tank} → 0"), &format!("{start} → {}", i + 1)]);
            start = i + 1;
            tank = 0;
        } else {
            steps.add(&[&i, &gain, &tank, &start]);
        }
    }
    let summary = if total < 0 {
        format!("The total is {total}, so no start works: -1.")
    } else {
        format!("The total is {total}, which is not negative, so station {start} works.")
    };
    Trace { panels: vec![steps.panel()], summary }
}
