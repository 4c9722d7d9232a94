//! Each flight, and each airport as it runs out of tickets.

use crate::kata::prelude::*;

pub fn draw(mut tickets: Vec<Vec<String>>) -> Trace {
    let mut steps = Steps::new("Hierholzer's algorithm", &["DFS path", "action", "postorder"]);
    tickets.sort();
    let mut route = Vec::new();
    let mut stack = vec!["JFK".to_string()];
    while let Some(airport) = stack.last() {
        let path = brief(&stack);
        let action;
        if let Some(at) = tickets.iter().position(|ticket| ticket[0] == *airport) {
            let next = tickets.remove(at).remove(1);
            action = format!("fly to {next}");
            stack.push(next);
        } else {
            action = format!("append {airport}");
            route.extend(stack.pop());
        }
        steps.add(&[&path, &action, &brief(&route)]);
    }
    route.reverse();
    Trace { panels: vec![steps.panel()], summary: format!("Reversed: {}.", chain(&route)) }
}
