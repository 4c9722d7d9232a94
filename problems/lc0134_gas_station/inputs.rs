//! Circuits with one start or none, and little gas to spare.

use crate::kata::prelude::*;

type Circuit = (Vec<i32>, Vec<i32>);

pub fn at_most_one_start(gas: Vec<i32>, cost: Vec<i32>) -> Result<(), String> {
    require(gas.len() == cost.len(), "gas and cost must be equally long")?;
    require(count_starts(&gas, &cost) <= 1, "at most one start may complete the circuit")
}

/// Goes backward twice round, with the gas that must already be in the tank at each station.
fn count_starts(gas: &[i32], cost: &[i32]) -> usize {
    let mut needed = 0;
    let mut starts = 0;
    for at in (0..2 * gas.len()).rev() {
        let i = at % gas.len();
        needed = (needed + i64::from(cost[i] - gas[i])).max(0);
        if at < gas.len() && needed == 0 {
            starts += 1;
        }
    }
    starts
}

pub fn pair_up(_: &mut Rng, gas: Vec<i32>, cost: Vec<i32>) -> Circuit {
    let cost: Vec<i32> = cost.into_iter().cycle().take(gas.len()).collect();
    if count_starts(&gas, &cost) > 1 { (cost, gas) } else { (gas, cost) }
}

/// The costs are the gas in another order, and one of them may then move by a little.
pub fn tight_circuits(rng: &mut Rng) -> Vec<Circuit> {
    let mut circuits = Vec::new();
    for round in 0..1500 {
        let most = rng.pick(&[3, 6, 20, 9998]);
        let gas = rng.list(2 + round % 11, 0..=most);
        let mut cost = gas.clone();
        rng.shuffle(&mut cost);
        cost[rng.below(gas.len())] += rng.pick(&[-2, -1, 0, 0, 1]);
        if cost.iter().all(|&price| price >= 0) && count_starts(&gas, &cost) <= 1 {
            circuits.push((gas, cost));
        }
    }
    circuits
}

/// Stations that each add this much to the tank.
pub fn with_gains(gains: &[i32]) -> Circuit {
    gains.iter().map(|&gain| (gain.max(0), (-gain).max(0))).unzip()
}

/// Trips that begin with a gain and fail far away, on both sides of the answer; then the fullest tank.
pub fn late_failures(_: &mut Rng) -> Vec<Circuit> {
    let level = [1, -1].repeat(24_999);
    let answer_in_the_middle = [&level[..], &[-2, 2], &level, &[0, 0]].concat();
    let fullest = [vec![-10_000; 30_000], vec![10_000; 50_000], vec![-10_000; 20_000]].concat();
    vec![with_gains(&answer_in_the_middle), with_gains(&fullest)]
}
