//! # 853. Car Fleet
//!
//! A car joins the fleet ahead exactly when it would otherwise arrive no later than that fleet.

#[path = "../../tests/cases/lc0853_car_fleet.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32,
    limits: [
        int(1..=1_000_000),
        list(1..=100_000, int(0..=999_999)).distinct(),
        list(1..=100_000, int(1..=1_000_000))
    ],
    requires: inputs::cars_before_the_target,
    adjust: inputs::fit_the_road,
    small_inputs: inputs::ties_and_near_ties,
    time: "O(n log n)",
    oracle: count_cars_that_meet_nobody,
    trace: trace::draw;

    mistakes {
        times_rounded_down: fraction_of_an_hour_separates_fleets => "1";
        tie_is_a_new_fleet: meeting_at_the_target_is_one_fleet => "2";
        compares_with_the_next_car: car_ahead_may_be_held_up => "2";
    }
}

/// A car leads a fleet unless its path crosses that of a car ahead, by the target at the latest.
fn count_cars_that_meet_nobody(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
    let mut leads = vec![true; position.len()];
    for (back, front) in grid::cells(position.len(), position.len()) {
        let gap = i64::from(position[front] - position[back]);
        let closing = i64::from(speed[back] - speed[front]);
        let road_left = i64::from(target - position[front]);
        if gap > 0 && gap * i64::from(speed[front]) <= road_left * closing {
            leads[back] = false;
        }
    }
    leads.into_iter().map(i32::from).sum()
}
