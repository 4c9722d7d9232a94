//! Wrong versions of LC 39. The note gives the reason for each.

use crate::kata::prelude::*;

/// Offers every candidate at every step.
pub fn every_order(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn backtrack(allowed: &[i32], remaining: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        step();
        if remaining == 0 {
            all.push(path.clone());
            return;
        }
        for &value in allowed {
            if value > remaining {
                break;
            }
            path.push(value);
            backtrack(allowed, remaining - value, path, all); // Wrong: earlier values come back.
            path.pop();
        }
    }
    candidates.sort_unstable();
    let mut all = Vec::new();
    backtrack(&candidates, target, &mut Vec::new(), &mut all);
    all
}

/// Moves past a value once it is chosen, as for subsets.
pub fn no_reuse(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn backtrack(allowed: &[i32], remaining: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if remaining == 0 {
            all.push(path.clone());
            return;
        }
        for (i, &value) in allowed.iter().enumerate() {
            if value > remaining {
                break;
            }
            path.push(value);
            backtrack(&allowed[i + 1..], remaining - value, path, all); // Wrong: it may repeat.
            path.pop();
        }
    }
    candidates.sort_unstable();
    let mut all = Vec::new();
    backtrack(&candidates, target, &mut Vec::new(), &mut all);
    all
}

/// Prunes as if the candidates came sorted.
pub fn break_without_sort(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    fn backtrack(allowed: &[i32], remaining: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if remaining == 0 {
            all.push(path.clone());
            return;
        }
        for (i, &value) in allowed.iter().enumerate() {
            if value > remaining {
                break; // Wrong: nothing was sorted, so a later value may fit.
            }
            path.push(value);
            backtrack(&allowed[i..], remaining - value, path, all);
            path.pop();
        }
    }
    let mut all = Vec::new();
    backtrack(&candidates, target, &mut Vec::new(), &mut all);
    all
}
