//! What each new value removes from the deque, at the back and at the front.

use std::collections::VecDeque;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, k: i32) -> Trace {
    let k = k as usize;
    let headings = ["window", "pop back", "pop front", "deque", "max"];
    let mut steps = Steps::new("the deque's indices, shown as their values", &headings);
    let mut indices = VecDeque::new();
    // The values are kept beside the indices, so that a row costs constant time.
    let mut values = Vec::new();
    let mut maxima = Vec::new();
    for (right, &num) in nums.iter().enumerate() {
        let mut beaten = Vec::new();
        while indices.back().is_some_and(|&back| nums[back] <= num) {
            indices.pop_back();
            beaten.extend(values.pop());
        }
        indices.push_back(right);
        values.push(num);
        let mut expired = String::new();
        if indices[0] + k <= right {
            expired = nums[indices[0]].to_string();
            indices.pop_front();
        }
        let mut maximum = String::new();
        if right + 1 >= k {
            maximum = nums[indices[0]].to_string();
            maxima.push(nums[indices[0]]);
        }
        let shown = window(&nums, (right + 1).saturating_sub(k)..right + 1);
        let deque = brief(&values[values.len() - indices.len()..]);
        steps.add(&[&shown, &abridge(beaten.iter()), &expired, &deque, &maximum]);
    }
    let summary = format!("The front of the deque gives {}.", brief(&maxima));
    Trace { panels: vec![steps.panel()], summary }
}
