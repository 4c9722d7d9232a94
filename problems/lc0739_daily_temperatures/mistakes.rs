//! Wrong versions of LC 739. The note gives the reason for each.

use crate::kata::prelude::*;

/// Searches forward from each day.
pub fn scans_ahead(temperatures: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![0; temperatures.len()];
    for day in 0..temperatures.len() {
        for later in day + 1..temperatures.len() {
            step(); // Wrong: every day of a cold spell crosses the rest of it again.
            if temperatures[later] > temperatures[day] {
                answer[day] = (later - day) as i32;
                break;
            }
        }
    }
    answer
}

/// Keeps the stack strictly decreasing.
pub fn equal_is_warmer(temperatures: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![0; temperatures.len()];
    let mut stack: Vec<usize> = Vec::new();
    for (i, &temp) in temperatures.iter().enumerate() {
        // Wrong: an equal day must go on waiting.
        while let Some(j) = stack.pop_if(|j| temperatures[*j] <= temp) {
            answer[j] = (i - j) as i32;
        }
        stack.push(i);
    }
    answer
}

/// Answers one day at most.
pub fn pops_once(temperatures: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![0; temperatures.len()];
    let mut stack: Vec<usize> = Vec::new();
    for (i, &temp) in temperatures.iter().enumerate() {
        // Wrong: `if` for `while`.
        if let Some(j) = stack.pop_if(|j| temperatures[*j] < temp) {
            answer[j] = (i - j) as i32;
        }
        stack.push(i);
    }
    answer
}

/// Takes a day's depth in the stack for its distance.
pub fn counts_the_pops(temperatures: Vec<i32>) -> Vec<i32> {
    let mut answer = vec![0; temperatures.len()];
    let mut stack: Vec<usize> = Vec::new();
    for (i, &temp) in temperatures.iter().enumerate() {
        let mut popped = 0;
        while let Some(j) = stack.pop_if(|j| temperatures[*j] < temp) {
            popped += 1;
            answer[j] = popped; // Wrong: misses the days that were popped earlier.
        }
        stack.push(i);
    }
    answer
}
