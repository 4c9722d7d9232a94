use super::{ListNode, Solution};

impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        let mut rest = head;
        while let Some(mut node) = rest {
            rest = node.next;
            node.next = reversed;
            reversed = Some(node);
        }
        reversed
    }
}
