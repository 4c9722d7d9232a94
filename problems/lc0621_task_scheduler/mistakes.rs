//! Wrong versions of LC 621. The note gives the reason for each.

use std::collections::{BinaryHeap, VecDeque};

/// Lets a task run again n slots later.
pub fn cooldown_one_short(tasks: Vec<char>, n: i32) -> i32 {
    simulate(&tasks, (n - 1).max(0), 1) // Wrong: that leaves only n - 1 slots between.
}

/// Puts the counts into a min-heap as they are.
pub fn rarest_task_first(tasks: Vec<char>, n: i32) -> i32 {
    simulate(&tasks, n, -1) // Wrong: the frequent task is left with nothing to fill its gaps.
}

/// Counts the slots that the most frequent tasks span.
pub fn formula_below_the_task_count(tasks: Vec<char>, n: i32) -> i32 {
    let counts = counts(&tasks);
    let most = *counts.iter().max().unwrap();
    let tied = counts.iter().filter(|&&count| count == most).count() as i32;
    (most - 1) * (n + 1) + tied // Wrong: the other tasks may not fit in the gaps.
}

/// The solution, with the heap ordered by `sign` times the count.
fn simulate(tasks: &[char], n: i32, sign: i32) -> i32 {
    let mut heap: BinaryHeap<i32> = counts(tasks).iter().map(|count| sign * count).collect();
    let mut cooling = VecDeque::new();
    let mut time = 0;
    while !heap.is_empty() || !cooling.is_empty() {
        time += 1;
        match heap.pop().map(i32::abs) {
            Some(1) => {}
            Some(count) => cooling.push_back((time + n, count - 1)),
            None => time = cooling[0].0,
        }
        if cooling.front().is_some_and(|&(end, _)| end == time) {
            heap.push(sign * cooling.pop_front().unwrap().1);
        }
    }
    time
}

fn counts(tasks: &[char]) -> Vec<i32> {
    let counts = ('A'..='Z').map(|letter| tasks.iter().filter(|&&task| task == letter).count());
    counts.filter(|&count| count > 0).map(|count| count as i32).collect()
}
