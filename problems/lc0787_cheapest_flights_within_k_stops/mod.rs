//! # 787. Cheapest Flights Within K Stops
//!
//! The number of flights taken is part of the state, so the prices are built one flight at a time.

#[path = "../../tests/cases/lc0787_cheapest_flights_within_k_stops.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32,
    limits: [
        int(2..=100),
        list(0..=4950, edge([0..=99, 0..=99, 1..=10_000])),
        int(0..=99),
        int(0..=99),
        int(0..=99),
    ],
    requires: inputs::fits_the_cities,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(k·E)",
    oracle: try_every_route,
    trace: trace::draw;

    mistakes {
        cheapest_arrival_only: cheap_arrival_may_have_no_stop_left => "-1";
        updated_in_place: one_round_is_one_flight => "2";
        stops_taken_for_flights: direct_flight_has_no_stop => "-1";
        heap_of_every_route: unreachable_city_behind_many_routes => TOO_SLOW;
    }
}

/// Prices are positive, so the best route visits no city twice.
fn try_every_route(_: i32, flights: Grid, src: i32, dst: i32, k: i32) -> i32 {
    let mut routes = vec![(vec![src], 0)];
    let mut totals = Vec::new();
    while let Some((cities, total)) = routes.pop() {
        let here = cities[cities.len() - 1];
        if here == dst {
            totals.push(total);
        } else if cities.len() as i32 <= k + 1 {
            let onward = flights.iter().filter(|f| f[0] == here && !cities.contains(&f[1]));
            routes.extend(onward.map(|f| ([&cities[..], &[f[1]]].concat(), total + f[2])));
        }
    }
    totals.into_iter().min().unwrap_or(-1)
}
