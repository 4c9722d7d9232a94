use super::{ListNode, Solution};

impl Solution {
    pub fn remove_nth_from_end(mut head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        // `fast` starts n nodes ahead. The borrow checker makes it finish its walk first.
        let fast = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        let steps = fast.skip(n as usize).count();

        // `link` is whatever points to the target, be it `head` or a `next`.
        let mut link = &mut head;
        for _ in 0..steps {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
