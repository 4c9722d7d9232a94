//! Wrong versions of LC 739. The note gives the reason for each.

use crate::kata::prelude::*;

/// Searches forward from each day.
pub fn scans_ahead(temperatures: Vec<i32>) -> Vec<i32> {
    let mut wait = vec![0; temperatures.len()];
    for day in 0..temperatures.len() {
        for later in day + 1..temperatures.len() {
            step(); // Wrong: every day of a cold spell crosses the rest of it again.
            if temperatures[later] > temperatures[day] {
                wait[day] = (later - day) as i32;
                break;
            }
        }
    }
    wait
}

/// Keeps the stack strictly falling.
pub fn equal_is_warmer(temperatures: Vec<i32>) -> Vec<i32> {
    let mut wait = vec![0; temperatures.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (today, &temperature) in temperatures.iter().enumerate() {
        // Wrong: an equal day must go on waiting.
        while let Some(day) = waiting.pop_if(|day| temperatures[*day] <= temperature) {
            wait[day] = (today - day) as i32;
        }
        waiting.push(today);
    }
    wait
}

/// Answers one day at most.
pub fn pops_once(temperatures: Vec<i32>) -> Vec<i32> {
    let mut wait = vec![0; temperatures.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (today, &temperature) in temperatures.iter().enumerate() {
        // Wrong: `if` for `while`.
        if let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
            wait[day] = (today - day) as i32;
        }
        waiting.push(today);
    }
    wait
}

/// Takes a day's depth in the stack for its distance.
pub fn counts_the_pops(temperatures: Vec<i32>) -> Vec<i32> {
    let mut wait = vec![0; temperatures.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (today, &temperature) in temperatures.iter().enumerate() {
        let mut popped = 0;
        while let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
            popped += 1;
            wait[day] = popped; // Wrong: misses the days that were popped earlier.
        }
        waiting.push(today);
    }
    wait
}
