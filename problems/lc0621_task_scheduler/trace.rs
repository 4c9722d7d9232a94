//! The tasks that are ready in each slot, and the one that runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::kata::prelude::*;

pub fn draw(tasks: Vec<char>, n: i32) -> Trace {
    let mut steps = Steps::new("copies left", &["slot", "heap", "cooling", "runs"]);
    let mut left: BTreeMap<char, i32> = BTreeMap::new();
    for &task in &tasks {
        *left.entry(task).or_default() += 1;
    }
    let mut ready_at: BTreeMap<char, i32> = left.keys().map(|&task| (task, 1)).collect();
    let mut time = 0;
    while let Some(earliest) = left.keys().map(|task| ready_at[task]).min() {
        time += 1;
        let (mut heap, cooling): (Vec<char>, Vec<char>) =
            left.keys().partition(|task| ready_at[task] <= time);
        heap.sort_by_key(|task| Reverse(left[task]));
        let Some(&task) = heap.first() else {
            let idle = format!("idle until {earliest}");
            steps.add(&[&time, &"", &with_counts(&cooling, &left), &idle]);
            time = earliest - 1;
            continue;
        };
        steps.add(&[&time, &with_counts(&heap, &left), &with_counts(&cooling, &left), &task]);
        ready_at.insert(task, time + n + 1);
        left.insert(task, left[&task] - 1);
        left.retain(|_, copies| *copies > 0);
    }
    let idle = time as usize - tasks.len();
    let summary =
        format!("{} and {}: {time}.", count(tasks.len(), "task"), count(idle, "idle slot"));
    Trace { panels: vec![steps.panel()], summary }
}

fn with_counts(tasks: &[char], left: &BTreeMap<char, i32>) -> String {
    if tasks.is_empty() {
        return String::new();
    }
    abridge(tasks.iter().map(|task| format!("{task}×{}", left[task])))
}
