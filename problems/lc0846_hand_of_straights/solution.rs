use super::Solution;
use std::collections::HashMap;

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut count = HashMap::new();
        for &card in &hand {
            *count.entry(card).or_insert(0) += 1;
        }
        hand.sort_unstable();
        for first in hand {
            if count[&first] == 0 {
                continue;
            }
            for card in first..first + group_size {
                match count.get_mut(&card) {
                    Some(left) if *left > 0 => *left -= 1,
                    _ => return false,
                }
            }
        }
        true
    }
}
