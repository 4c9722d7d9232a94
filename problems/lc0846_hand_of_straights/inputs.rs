//! Hands dealt as straights, and the same with a card or two changed.

use crate::kata::prelude::*;

type Deal = (Vec<i32>, i32);

pub fn fit_the_size(_: &mut Rng, hand: Vec<i32>, size: i32) -> Deal {
    let size = 1 + (size - 1) % hand.len() as i32;
    (hand, size)
}

pub fn small_deals(rng: &mut Rng) -> Vec<Deal> {
    let mut deals = Vec::new();
    for round in 0..1200 {
        let size = rng.range(2..=4);
        let lowest = rng.pick(&[0, 0, 7, 97, BILLION - 20]);
        let spread = rng.range(1..=7);
        let mut hand = straights(rng, 1 + round % 4, size, lowest..=lowest + spread);
        // A move by the size of a group keeps the count of every remainder.
        for _ in 0..rng.below(3) {
            let at = rng.below(hand.len());
            hand[at] = (hand[at] + rng.pick(&[-1, 1, -size, size])).max(0);
        }
        deals.push((hand, size));
    }
    deals
}

pub fn large_deals(rng: &mut Rng) -> Vec<Deal> {
    let mut one_card_off = straights(rng, 100, 100, 0..=300);
    one_card_off.sort_unstable();
    one_card_off[9999] += 100;
    vec![
        (straights(rng, 5000, 2, 0..=BILLION - 1), 2),
        (straights(rng, 2000, 5, 0..=3), 5),
        (straights(rng, 100, 100, 0..=300), 100),
        (one_card_off, 100),
        (rng.distinct(10_000, 0..=BILLION), 1),
    ]
}

fn straights(
    rng: &mut Rng,
    groups: usize,
    size: i32,
    firsts: std::ops::RangeInclusive<i32>,
) -> Vec<i32> {
    let mut hand = Vec::new();
    for first in rng.list(groups, firsts) {
        hand.extend(first..first + size);
    }
    rng.shuffle(&mut hand);
    hand
}
