//! The cards that are left, and the group that the smallest of them forces.

use crate::kata::prelude::*;

pub fn draw(mut hand: Vec<i32>, group_size: i32) -> Trace {
    let mut steps = Steps::new("smallest card first", &["cards left", "group needed"]);
    hand.sort_unstable();
    while let Some(&first) = hand.first() {
        let group = Vec::from_iter(first..first + group_size);
        steps.add(&[&brief(&hand), &brief(&group)]);
        for card in group {
            let Ok(at) = hand.binary_search(&card) else {
                let summary =
                    format!("The group from {first} needs a {card}; none is left: false.");
                return Trace { panels: vec![steps.panel()], summary };
            };
            hand.remove(at);
        }
    }
    Trace { panels: vec![steps.panel()], summary: "Every card is in a group: true.".into() }
}
