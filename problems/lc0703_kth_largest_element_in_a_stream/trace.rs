//! The heap after each value, in sorted order.

use std::collections::VecDeque;

use crate::kata::prelude::*;

pub fn draw(calls: Vec<Call>) -> Trace {
    let k = calls[0].int(0) as usize;
    let mut nums: Vec<i32> = calls[0].argument(1);
    nums.sort();
    let mut heap = VecDeque::from(nums.split_off(nums.len().saturating_sub(k)));
    let mut steps = Steps::new("min-heap, top first", &["call", "popped", "heap", "returns"]);
    let dropped = if nums.is_empty() { String::new() } else { abridge(nums.iter()) };
    steps.add(&[&"constructor", &dropped, &brief(heap.make_contiguous()), &""]);
    for call in &calls[1..] {
        let val = call.int(0);
        heap.insert(heap.partition_point(|&other| other <= val), val);
        let mut popped = String::new();
        if heap.len() > k {
            popped = heap.pop_front().unwrap().to_string();
        }
        let top = heap[0];
        steps.add(&[&format!("add({val})"), &popped, &brief(heap.make_contiguous()), &top]);
    }
    let summary =
        format!("The heap keeps at most {}, and its top is the answer.", count(k, "value"));
    Trace { panels: vec![steps.panel()], summary }
}
