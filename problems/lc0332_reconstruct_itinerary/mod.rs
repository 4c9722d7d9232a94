//! # 332. Reconstruct Itinerary
//!
//! A walk that uses up tickets gets stuck only where the route must end, so it is built backward.

#[path = "../../tests/cases/lc0332_reconstruct_itinerary.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String>,
    limits: [list(1..=300, any())],
    requires: inputs::one_trip_from_jfk,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(E log E)",
    oracle: |tickets: Vec<Vec<String>>| first_of_all_routes("JFK", &tickets).unwrap(),
    trace: trace::draw;

    mistakes {
        greedy_until_stuck: dead_end_is_left_for_last => r#"["JFK","AAA"]"#;
        repeated_tickets_merged: repeated_ticket_is_flown_twice => r#"["JFK","AAA","JFK"]"#;
        backtracks_from_dead_ends: large_dead_end_comes_first_by_name => TOO_SLOW;
    }
}

fn first_of_all_routes(from: &str, tickets: &[Vec<String>]) -> Option<Vec<String>> {
    if tickets.is_empty() {
        return Some(vec![from.into()]);
    }
    let mut routes = Vec::new();
    for (at, ticket) in tickets.iter().enumerate() {
        if ticket[0] == from && !tickets[..at].contains(ticket) {
            let rest = [&tickets[..at], &tickets[at + 1..]].concat();
            routes.extend(first_of_all_routes(&ticket[1], &rest));
        }
    }
    Some([vec![from.into()], routes.into_iter().min()?].concat())
}
