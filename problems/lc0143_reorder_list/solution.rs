use super::{ListNode, Solution};

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let len = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();

        // Cut after the middle. The first half keeps the odd node.
        let mut cut = &mut *head;
        for _ in 0..len.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }
        let mut rest = cut.take();

        let mut second = None;
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = second;
            second = Some(node);
        }

        // Put one node of the second half after each node of the first half.
        let mut first = head;
        while let Some(mut node) = second {
            second = node.next;
            let before = first.as_mut().unwrap();
            node.next = before.next.take();
            first = &mut before.next.insert(node).next;
        }
    }
}
