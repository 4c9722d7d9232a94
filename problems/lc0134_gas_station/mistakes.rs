//! Wrong versions of LC 134. The note gives the reason for each.

use crate::kata::prelude::*;

/// Returns whichever start is left.
pub fn total_not_checked(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    // Wrong: nothing checks that there is enough gas for the whole circle.
    let mut start = 0;
    let mut tank = 0;
    for i in 0..gas.len() {
        tank += gas[i] - cost[i];
        if tank < 0 {
            start = i + 1;
            tank = 0;
        }
    }
    start as i32
}

/// Starts again where the tank went negative.
pub fn restarts_at_the_failed_station(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    if gas.iter().sum::<i32>() < cost.iter().sum() {
        return -1;
    }
    let mut start = 0;
    let mut tank = 0;
    for i in 0..gas.len() {
        tank += gas[i] - cost[i];
        if tank < 0 {
            start = i; // Wrong: this is the station that could not be left.
            tank = 0;
        }
    }
    start as i32
}

/// Gives up when the tank is empty.
pub fn empty_tank_fails(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    if gas.iter().sum::<i32>() < cost.iter().sum() {
        return -1;
    }
    let mut start = 0;
    let mut tank = 0;
    for i in 0..gas.len() {
        tank += gas[i] - cost[i];
        // Wrong: arriving with nothing left is still arriving.
        if tank <= 0 {
            start = i + 1;
            tank = 0;
        }
    }
    start as i32
}

/// Drives from each station in turn.
pub fn tries_every_start(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    // Wrong: the stations that a failed trip passed need no trip of their own.
    for start in 0..gas.len() {
        let mut tank = 0;
        let gets_home = (start..gas.len()).chain(0..start).all(|i| {
            step();
            tank += gas[i] - cost[i];
            tank >= 0
        });
        if gets_home {
            return start as i32;
        }
    }
    -1
}
