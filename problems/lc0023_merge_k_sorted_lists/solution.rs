use super::{ListNode, Solution};

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut heap = BinaryHeap::new();
        for (i, list) in lists.iter().enumerate() {
            if let Some(head) = list {
                heap.push(Reverse((head.val, i)));
            }
        }
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let Some(Reverse((_, i))) = heap.pop() {
            let mut node = lists[i].take()?;
            lists[i] = node.next.take();
            if let Some(head) = &lists[i] {
                heap.push(Reverse((head.val, i)));
            }
            tail = tail.next.insert(node);
        }
        dummy.next
    }
}
