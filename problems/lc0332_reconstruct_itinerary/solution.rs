use super::Solution;

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort();
        // Each list is in descending order, so `pop` takes the smallest destination.
        let mut graph: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            graph.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let mut route = Vec::new();
        let mut stack = vec!["JFK"];
        while let Some(&airport) = stack.last() {
            match graph.get_mut(airport).and_then(Vec::pop) {
                Some(next) => stack.push(next),
                None => route.push(stack.pop().unwrap().to_string()),
            }
        }
        route.reverse();
        route
    }
}
