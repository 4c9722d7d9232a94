use super::Solution;

use std::collections::{BTreeMap, BTreeSet};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let letters = words.iter().flat_map(|word| word.chars());
        let mut unmet: BTreeMap<char, i32> = letters.map(|c| (c, 0)).collect();
        let mut after: BTreeMap<char, BTreeSet<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
                if after.entry(a).or_default().insert(b) {
                    *unmet.entry(b).or_default() += 1;
                }
            } else if pair[0].len() > pair[1].len() {
                return String::new();
            }
        }
        // The order doubles as the queue: order[placed..] are ready and waiting.
        let mut order: Vec<char> = unmet.keys().copied().filter(|c| unmet[c] == 0).collect();
        let mut placed = 0;
        while placed < order.len() {
            for next in after.remove(&order[placed]).unwrap_or_default() {
                *unmet.entry(next).or_default() -= 1;
                if unmet[&next] == 0 {
                    order.push(next);
                }
            }
            placed += 1;
        }
        if order.len() == unmet.len() { order.iter().collect() } else { String::new() }
    }
}
