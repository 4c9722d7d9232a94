//! Tickets that are cut from one trip, so that some route uses them all.

use std::collections::HashMap;

use crate::kata::prelude::*;

type Tickets = Vec<Vec<String>>;

pub fn one_trip_from_jfk(tickets: Tickets) -> Result<(), String> {
    // Arrivals minus departures. The trip itself arrives at JFK.
    let mut balance = HashMap::from([("JFK", 1)]);
    let mut unreached: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in &tickets {
        let [from, to] = &ticket[..] else { return Err("a ticket must be [from, to]".into()) };
        require(is_airport(from) && is_airport(to), "an airport must be three of A to Z")?;
        require(from != to, "a ticket must join two different airports")?;
        *balance.entry(from).or_default() -= 1;
        *balance.entry(to).or_default() += 1;
        unreached.entry(from).or_default().push(to);
    }
    let mut stack = vec!["JFK"];
    while let Some(airport) = stack.pop() {
        stack.extend(unreached.remove(airport).unwrap_or_default());
    }
    let has_route = unreached.is_empty() && balance.values().all(|&extra| extra >= 0);
    require(has_route, "some route from JFK must use every ticket once")
}

fn is_airport(name: &str) -> bool {
    name.len() == 3 && name.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// The names differ in each of the three places, and lie on both sides of JFK.
pub fn small(rng: &mut Rng) -> Vec<Tickets> {
    let mut inputs = Vec::new();
    for round in 0..900 {
        let mut airports =
            ["AAA", "AAB", "ABA", "BAA", "JFA", "JFZ", "KFJ", "ZZZ"].map(String::from);
        rng.shuffle(&mut airports);
        let route = wander(rng, &airports[..1 + round % 5], 1 + round % 11);
        inputs.push(shuffled(rng, &route));
    }
    inputs
}

/// From one pair flown back and forth, to airports that are seldom seen twice.
pub fn large(rng: &mut Rng) -> Vec<Tickets> {
    let mut inputs = Vec::new();
    for size in [1, 2, 5, 17, 60, 150, 3000] {
        let airports: Vec<String> = (0..size).map(|_| rng.text(3, UPPER)).collect();
        let route = wander(rng, &airports, 300);
        inputs.push(shuffled(rng, &route));
    }
    inputs
}

/// AAA has 148 round trips and no way back, so the trip to ZZZ must come before it.
pub fn route_with_a_large_dead_end() -> Vec<String> {
    let mut route = airports("JFK ZZZ JFK AAA");
    for (first, second) in grid::cells(26, 26).into_iter().take(148) {
        route.push(format!("B{}{}", &UPPER[first..=first], &UPPER[second..=second]));
        route.push("AAA".into());
    }
    route
}

pub fn airports(names: &str) -> Vec<String> {
    names.split(' ').map(String::from).collect()
}

/// The last flight first, so that the order of the tickets is no help.
pub fn tickets(route: &[String]) -> Tickets {
    route.windows(2).rev().map(<[String]>::to_vec).collect()
}

fn shuffled(rng: &mut Rng, route: &[String]) -> Tickets {
    let mut tickets = tickets(route);
    rng.shuffle(&mut tickets);
    tickets
}

fn wander(rng: &mut Rng, others: &[String], flights: usize) -> Vec<String> {
    let mut route = airports("JFK");
    let airports = [others, &route].concat();
    while route.len() <= flights {
        let next = rng.pick(&airports);
        if route.last() != Some(&next) {
            route.push(next);
        }
    }
    route
}
