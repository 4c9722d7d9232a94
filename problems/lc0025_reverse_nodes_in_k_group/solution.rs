use super::{ListNode, Solution};

impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        fn has_a_group(rest: &Option<Box<ListNode>>, k: i32) -> bool {
            let mut nodes = std::iter::successors(rest.as_deref(), |node| node.next.as_deref());
            nodes.nth(k as usize - 1).is_some()
        }
        let mut dummy = ListNode::new(0);
        let mut group_prev = &mut dummy;
        let mut rest = head;
        while has_a_group(&rest, k) {
            // Putting each node right after `group_prev` reverses the group.
            for _ in 0..k {
                let mut node = rest.unwrap();
                rest = node.next;
                node.next = group_prev.next.take();
                group_prev.next = Some(node);
            }
            for _ in 0..k {
                group_prev = group_prev.next.as_mut().unwrap();
            }
        }
        group_prev.next = rest;
        dummy.next
    }
}
