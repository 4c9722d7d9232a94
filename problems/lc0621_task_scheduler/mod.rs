//! # 621. Task Scheduler
//!
//! The task with the most copies left needs the most gaps, so it runs whenever it may.

#[path = "../../tests/cases/lc0621_task_scheduler.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn least_interval(tasks: Vec<char>, n: i32) -> i32,
    limits: [list(1..=10_000, letter(UPPER)).small(7), int(0..=100)],
    large_inputs: inputs::tied_and_nearly_tied,
    time: "O(m)",
    oracle: |tasks: Vec<char>, n: i32| try_every_order(&tasks, n, &mut Vec::new()),
    trace: trace::draw;

    mistakes {
        cooldown_one_short: equal_tasks_have_n_slots_between => "2";
        rarest_task_first: most_frequent_task_goes_first => "4";
        formula_below_the_task_count: no_cooldown_still_runs_every_task => "2";
    }
}

/// Runs each order with every task as early as it may be. `done` has each task with its slot.
fn try_every_order(left: &[char], n: i32, done: &mut Vec<(char, i32)>) -> i32 {
    let now = done.last().map_or(0, |last| last.1);
    let mut ends = Vec::new();
    for (at, &task) in left.iter().enumerate() {
        if !left[..at].contains(&task) {
            let ready = done.iter().rfind(|run| run.0 == task).map_or(0, |run| run.1 + n);
            done.push((task, now.max(ready) + 1));
            ends.push(try_every_order(&[&left[..at], &left[at + 1..]].concat(), n, done));
            done.pop();
        }
    }
    ends.into_iter().min().unwrap_or(now)
}
