//! Wrong versions of LC 875. The note gives the reason for each.

use std::cmp::Ordering;

use super::hours_at;
use crate::kata::prelude::*;

/// The solution's search, from `left` to the largest pile.
fn first_that_works(mut left: i32, piles: &[i32], works: impl Fn(i32) -> bool) -> i32 {
    let mut right = *piles.iter().max().unwrap();
    while left < right {
        let speed = left + (right - left) / 2;
        if works(speed) {
            right = speed;
        } else {
            left = speed + 1;
        }
    }
    left
}

/// Divides the bananas by the hours.
pub fn average_speed(piles: Vec<i32>, h: i32) -> i32 {
    let total: u64 = piles.iter().map(|&pile| pile as u64).sum();
    total.div_ceil(h as u64) as i32 // Wrong: an hour cannot be shared between piles.
}

/// Counts only whole hours.
pub fn hours_rounded_down(piles: Vec<i32>, h: i32) -> i32 {
    first_that_works(1, &piles, |speed| {
        // Wrong: the leftover takes an hour too.
        piles.iter().map(|&pile| i64::from(pile / speed)).sum::<i64>() <= h.into()
    })
}

/// Searches as if for a target.
pub fn stops_at_an_exact_fit(piles: Vec<i32>, h: i32) -> i32 {
    let (mut left, mut right) = (1, *piles.iter().max().unwrap());
    while left <= right {
        let speed = left + (right - left) / 2;
        match hours_at(&piles, speed.into()).cmp(&h.into()) {
            Ordering::Equal => return speed, // Wrong: a slower speed may fit as well.
            Ordering::Less => right = speed - 1,
            Ordering::Greater => left = speed + 1,
        }
    }
    left
}

/// Starts from 0, as for an index.
pub fn speed_zero_is_tried(piles: Vec<i32>, h: i32) -> i32 {
    let left = 0; // Wrong: the search divides by it.
    first_that_works(left, &piles, |speed| hours_at(&piles, speed.into()) <= h.into())
}

/// Adds up the hours in the type of `h`.
pub fn hours_overflow(piles: Vec<i32>, h: i32) -> i32 {
    let (mut left, mut right) = (1, *piles.iter().max().unwrap());
    while left <= right {
        let speed = left + (right - left) / 2;
        // Wrong: the sum needs more than 32 bits.
        let hours = piles.iter().map(|&pile| (pile - 1) / speed + 1).fold(0, i32::wrapping_add);
        if hours <= h {
            right = speed - 1;
        } else {
            left = speed + 1;
        }
    }
    left
}

/// Counts up from 1.
pub fn tries_every_speed(piles: Vec<i32>, h: i32) -> i32 {
    let mut speed = 1;
    while hours_at(&piles, speed.into()) > h.into() {
        piles.iter().for_each(|_| step());
        speed += 1; // Wrong: up to a billion of these.
    }
    speed
}

/// Looks for the speed among the sizes of the piles.
pub fn starts_at_the_smallest_pile(piles: Vec<i32>, h: i32) -> i32 {
    let left = *piles.iter().min().unwrap(); // Wrong: every pile may take several hours.
    first_that_works(left, &piles, |speed| hours_at(&piles, speed.into()) <= h.into())
}
