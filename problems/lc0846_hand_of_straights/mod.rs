//! # 846. Hand of Straights
//!
//! The smallest card that is left can only start a group, so every group is forced.

#[path = "../../tests/cases/lc0846_hand_of_straights.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool,
    limits: [list(1..=10_000, int(0..=BILLION).few(&[0, 1, 2])), int(1..=10_000).few(&[1, 2, 3])],
    requires: |hand: Vec<i32>, size: i32| within("groupSize", size, 1..=hand.len() as i32),
    adjust: inputs::fit_the_size,
    small_inputs: inputs::small_deals,
    large_inputs: inputs::large_deals,
    time: "O(n log n)",
    oracle: try_every_group_for_a_card,
    trace: trace::draw;

    mistakes {
        starts_in_the_given_order: hand_need_not_be_sorted => "false";
        cuts_the_sorted_hand: groups_may_share_values => "false";
        used_up_cards_still_count: each_copy_needs_its_own_successor => "true";
    }
}

/// Backtracks over every place that the first card can have in its group.
fn try_every_group_for_a_card(hand: Vec<i32>, size: i32) -> bool {
    let Some(&card) = hand.first() else { return true };
    (card - size + 1..=card).any(|lowest| {
        without(hand.clone(), lowest..lowest + size)
            .is_some_and(|rest| try_every_group_for_a_card(rest, size))
    })
}

fn without(mut hand: Vec<i32>, group: std::ops::Range<i32>) -> Option<Vec<i32>> {
    for card in group {
        hand.remove(hand.iter().position(|&held| held == card)?);
    }
    Some(hand)
}
