//! The errors that a Python programmer gets from Rust come with a sentence, and a page to read.

use super::learner::Learner;

const LIST: &str = "impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { BODY }
}";
const TREE: &str = "use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn max_depth(mut root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        BODY
    }
}";
const NUMBERS: &str = "impl Solution { pub fn rob(nums: Vec<i32>) -> i32 { BODY } }";

#[test]
fn the_two_usual_errors_with_nodes_are_explained() {
    let learner = Learner::new();
    learner
        .on_sample("check", "faults", "lc0206__wrong__node_moved_in_loop.rs")
        .is(1, &["E0382", "each turn must set `cur` to the next node", "kata show rust lists"]);
    learner
        .on_sample("check", "faults", "lc0104__wrong__child_moved_out_of_borrow.rs")
        .is(1, &["E0507", "clone the child's `Rc`, which is cheap", "kata show rust trees"]);
}

#[test]
fn each_hint_points_to_a_section_that_exists() {
    let learner = Learner::new();
    for (number, frame, body, said, section) in [
        ("206", LIST, "let other = head; drop(other); head", "one owner", "lists"),
        ("206", LIST, "head.as_ref().unwrap().next", ".take()", "lists"),
        ("206", LIST, "head.next", "open it with", "lists"),
        (
            "206",
            LIST,
            "let fast = &head.as_ref()?.next; head.as_mut()?.next = None; fast.clone()",
            "second pointer",
            "lists",
        ),
        ("104", TREE, "Self::max_depth(root) + Self::max_depth(root)", "Passing a node", "trees"),
        ("104", TREE, "root.unwrap().val", "node.borrow().val", "trees"),
        ("104", TREE, "root.val", "open it with", "trees"),
        (
            "104",
            TREE,
            "while let Some(node) = &root { root = node.borrow().left.clone(); } 0",
            "variable of its own",
            "trees",
        ),
        (
            "104",
            TREE,
            "let Some(n) = root else { return 0 }; let seen = n.borrow(); n.borrow_mut().val = 1; seen.val",
            "still borrowed",
            "trees",
        ),
        ("198", NUMBERS, "let i: i32 = 0; nums[i]", "as usize", "indices"),
        ("198", NUMBERS, "nums[nums.len() - 2]", "below 0", "indices"),
        ("198", NUMBERS, "fn best() -> i32 { nums[0] } best()", "pass them", "ownership"),
        ("198", NUMBERS, "for _ in nums {} nums[0]", "lend it", "ownership"),
    ] {
        let pointer = format!("kata show rust {section}");
        learner.check(number, "a.rs", &frame.replace("BODY", body)).is(1, &[said, &pointer]);
        learner.kata(&format!("show rust {section}")).is(0, &["assert_eq!"]).lacks(&["BinaryHeap"]);
    }
    learner.check("104", "a.rs", &TREE.replace("BODY", "true")).is(1, &[]).lacks(&["show rust"]);
}
