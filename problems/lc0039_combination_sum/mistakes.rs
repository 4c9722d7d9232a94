//! Wrong versions of LC 39. The note gives the reason for each.

use crate::kata::prelude::*;

/// Offers every candidate at every step.
pub fn every_order(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn extend(offer: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        step();
        if left == 0 {
            all.push(chosen.clone());
            return;
        }
        for &value in offer {
            if value > left {
                break;
            }
            chosen.push(value);
            extend(offer, left - value, chosen, all); // Wrong: earlier values come back.
            chosen.pop();
        }
    }
    candidates.sort_unstable();
    let mut all = Vec::new();
    extend(&candidates, target, &mut Vec::new(), &mut all);
    all
}

/// Moves past a value once it is chosen, as for subsets.
pub fn no_reuse(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn extend(offer: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if left == 0 {
            all.push(chosen.clone());
            return;
        }
        for (i, &value) in offer.iter().enumerate() {
            if value > left {
                break;
            }
            chosen.push(value);
            extend(&offer[i + 1..], left - value, chosen, all); // Wrong: it may be used again.
            chosen.pop();
        }
    }
    candidates.sort_unstable();
    let mut all = Vec::new();
    extend(&candidates, target, &mut Vec::new(), &mut all);
    all
}

/// Prunes as if the candidates came sorted.
pub fn break_without_sort(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn extend(offer: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if left == 0 {
            all.push(chosen.clone());
            return;
        }
        for (i, &value) in offer.iter().enumerate() {
            if value > left {
                break; // Wrong: nothing was sorted, so a later value may fit.
            }
            chosen.push(value);
            extend(&offer[i..], left - value, chosen, all);
            chosen.pop();
        }
    }
    let mut all = Vec::new();
    extend(&candidates, target, &mut Vec::new(), &mut all);
    all
}
