//! The two phases of Floyd's algorithm, and the walk that they run on.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut meet = Steps::new("phase 1: meet", &["slow", "fast"]);
    let mut slow = 0;
    let mut fast = 0;
    meet.add(&[&slow, &fast]);
    loop {
        slow = nums[slow] as usize;
        fast = nums[nums[fast] as usize] as usize;
        meet.add(&[&slow, &fast]);
        if slow == fast {
            break;
        }
    }
    let mut enter = Steps::new("phase 2: find the entrance", &["slow", "fast"]);
    let mut way_in = vec![0];
    slow = 0;
    enter.add(&[&slow, &fast]);
    while slow != fast {
        slow = nums[slow] as usize;
        fast = nums[fast] as usize;
        enter.add(&[&slow, &fast]);
        way_in.push(slow);
    }
    let mut cycle = vec![slow, nums[slow] as usize];
    while cycle[cycle.len() - 1] != slow {
        cycle.push(nums[cycle[cycle.len() - 1]] as usize);
    }
    let summary = format!("The walk {} enters the cycle {}.", chain(&way_in), chain(&cycle));
    Trace { panels: vec![meet.panel(), enter.panel()], summary }
}
