//! Wrong versions of LC 846. The note gives the reason for each.

use std::collections::HashMap;

/// Starts a group at whichever card comes next.
pub fn starts_in_the_given_order(hand: Vec<i32>, group_size: i32) -> bool {
    let mut count = counts(&hand);
    // Wrong: unsorted, this card may belong in the middle of a group.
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

/// Sorts, and checks each slice of the right size.
pub fn cuts_the_sorted_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
    hand.sort_unstable();
    // Wrong: equal cards are adjacent, but belong to different groups.
    hand.chunks(group_size as usize)
        .all(|group| group.iter().copied().eq(group[0]..group[0] + group_size))
}

/// Asks whether the card is a key of the map.
pub fn used_up_cards_still_count(mut hand: Vec<i32>, group_size: i32) -> bool {
    let mut count = counts(&hand);
    hand.sort_unstable();
    for first in hand {
        if count[&first] <= 0 {
            continue;
        }
        for card in first..first + group_size {
            match count.get_mut(&card) {
                Some(left) => *left -= 1, // Wrong: the key stays when its count is 0.
                None => return false,
            }
        }
    }
    true
}

fn counts(hand: &[i32]) -> HashMap<i32, i32> {
    let mut count = HashMap::new();
    for &card in hand {
        *count.entry(card).or_insert(0) += 1;
    }
    count
}
