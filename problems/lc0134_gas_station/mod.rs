//! # 134. Gas Station
//!
//! A trip that runs dry rules out every station that it passed, so the next start is after them.

#[path = "../../tests/cases/lc0134_gas_station.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32,
    limits: [
        list(1..=100_000, int(0..=10_000).few(&[0, 1, 2])),
        list(1..=100_000, int(0..=10_000).few(&[0, 1, 2])),
    ],
    requires: inputs::at_most_one_start,
    adjust: inputs::pair_up,
    small_inputs: inputs::tight_circuits,
    large_inputs: inputs::late_failures,
    time: "O(n)",
    oracle: drive_from_every_station,
    trace: trace::draw;

    mistakes {
        total_not_checked: lone_station_falls_short => "1";
        restarts_at_the_failed_station: start_may_be_the_last_station => "0";
        empty_tank_fails: arriving_empty_is_enough => "1";
        tries_every_start: every_early_start_fails_at_the_end => TOO_SLOW;
    }
}

fn drive_from_every_station(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    for start in 0..gas.len() {
        let mut tank = 0;
        let gets_home = (start..gas.len()).chain(0..start).all(|i| {
            tank += gas[i] - cost[i];
            tank >= 0
        });
        if gets_home {
            return start as i32;
        }
    }
    -1
}
