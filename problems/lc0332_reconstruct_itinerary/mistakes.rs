//! Wrong versions of LC 332. The note gives the reason for each.

use std::collections::HashMap;

use crate::kata::prelude::*;

/// Always flies to the smallest destination, and writes it down at once.
pub fn greedy_until_stuck(tickets: Vec<Vec<String>>) -> Vec<String> {
    let mut graph = destinations(tickets);
    let mut route = vec!["JFK".to_string()];
    // Wrong: it may reach the end of the trip while tickets are left elsewhere.
    while let Some(next) = graph.get_mut(&route[route.len() - 1]).and_then(Vec::pop) {
        route.push(next);
    }
    route
}

/// Keeps each airport's destinations in a set.
pub fn repeated_tickets_merged(tickets: Vec<Vec<String>>) -> Vec<String> {
    let mut graph = destinations(tickets);
    graph.values_mut().for_each(Vec::dedup); // Wrong: each copy is a flight of its own.
    let mut route = Vec::new();
    let mut stack = vec!["JFK".to_string()];
    while let Some(airport) = stack.last() {
        match graph.get_mut(airport).and_then(Vec::pop) {
            Some(next) => stack.push(next),
            None => route.extend(stack.pop()),
        }
    }
    route.reverse();
    route
}

/// Tries the destinations in order, and gives a ticket back when it is stuck.
pub fn backtracks_from_dead_ends(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut route = vec!["JFK".to_string()];
    // Wrong: every order of a dead end's flights is tried before it is given up.
    backtrack(&mut tickets, &mut route);
    route
}

fn backtrack(tickets: &mut Vec<Vec<String>>, route: &mut Vec<String>) -> bool {
    for at in 0..tickets.len() {
        step();
        if route.last() == Some(&tickets[at][0]) {
            let ticket = tickets.remove(at);
            route.push(ticket[1].clone());
            if backtrack(tickets, route) {
                return true;
            }
            route.pop();
            tickets.insert(at, ticket);
        }
    }
    tickets.is_empty()
}

/// The smallest destination of each airport comes last.
fn destinations(mut tickets: Vec<Vec<String>>) -> HashMap<String, Vec<String>> {
    tickets.sort();
    let mut graph: HashMap<String, Vec<String>> = HashMap::new();
    for ticket in tickets.iter().rev() {
        graph.entry(ticket[0].clone()).or_default().push(ticket[1].clone());
    }
    graph
}
