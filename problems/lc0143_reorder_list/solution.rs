use super::{ListNode, Solution};

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let len = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();

        // Cut after the middle. The front half keeps the odd node.
        let mut cut = &mut *head;
        for _ in 0..len.div_ceil(2) {
            cut = &mut cut.as_mut().unwrap().next;
        }
        let mut rest = cut.take();

        let mut back = None;
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = back;
            back = Some(node);
        }

        // Put one node of the back half after each node of the front half.
        let mut front = head;
        while let Some(mut node) = back {
            back = node.next;
            let before = front.as_mut().unwrap();
            node.next = before.next.take();
            front = &mut before.next.insert(node).next;
        }
    }
}
