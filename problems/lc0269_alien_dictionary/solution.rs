use super::Solution;

use std::collections::{BTreeMap, BTreeSet};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let letters = words.iter().flat_map(|word| word.chars());
        let mut indegree: BTreeMap<char, i32> = letters.map(|c| (c, 0)).collect();
        let mut graph: BTreeMap<char, BTreeSet<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
                if graph.entry(a).or_default().insert(b) {
                    *indegree.entry(b).or_default() += 1;
                }
            } else if pair[0].len() > pair[1].len() {
                return String::new();
            }
        }
        // The order doubles as the queue: order[placed..] are still in the queue.
        let mut order: Vec<char> = indegree.keys().copied().filter(|c| indegree[c] == 0).collect();
        let mut placed = 0;
        while placed < order.len() {
            for next in graph.remove(&order[placed]).unwrap_or_default() {
                *indegree.entry(next).or_default() -= 1;
                if indegree[&next] == 0 {
                    order.push(next);
                }
            }
            placed += 1;
        }
        if order.len() == indegree.len() { order.iter().collect() } else { String::new() }
    }
}
