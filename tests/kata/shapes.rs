//! Lists, trees, graphs, classes and round trips, through the whole command.

use super::learner::rust_of_the_note;
use super::learner::{Learner, Screen};
use crate::files::{has_python, read};

fn sample(name: &str) -> Screen {
    Learner::new().on_sample("check", "attempts", name)
}

#[test]
fn a_broken_demand_is_named() {
    for (name, parts) in [
        ("lc0133__wrong__returns_original.py", ["shared nodes", "made of new nodes"]),
        ("lc0143__wrong__overwrites_values.py", ["rewritten values", "must be relinked"]),
        ("lc0297__wrong__tree_in_global.py", ["The string must hold everything", "a global"]),
        ("lc0206__wrong__leaves_cycle.py", ["Wrong Answer", "head 1 → 2 expected 2 → 1"]),
        ("lc0048__wrong__rebinds_name.py", ["only rebinds the name", ".py:3"]),
    ] {
        if has_python() {
            sample(name).is(1, &parts);
        }
    }
}

#[test]
fn rust_is_held_to_the_same_demands() {
    let (learner, uses) = (Learner::new(), "use std::{cell::RefCell, rc::Rc};");
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    for (words, code, said) in [
        (
            "143 --input [1,2,3]",
            "impl Solution { fn reorder_list(head: &mut Option<Box<ListNode>>) {
                let second = head.as_mut().unwrap().next.as_mut().unwrap();
                second.val = 3; second.next.as_mut().unwrap().val = 2; } }".to_string(),
            "got rewritten values",
        ),
        (
            "133 --input [[2],[1]]",
            "type G = Option<Rc<RefCell<Node>>>; impl Solution { fn clone_graph(n: G) -> G { n } }".into(),
            "got shared nodes",
        ),
        (
            "226 --input [1]",
            format!("impl Solution {{ fn invert_tree(t: {tree}) -> {tree} {{ t.clone()?.borrow_mut().left = t.clone(); t }} }}"),
            "got a cycle",
        ),
        (
            "235 --input [2,1],2,1",
            format!("impl Solution {{ fn lowest_common_ancestor(_: {tree}, _: {tree}, _: {tree}) -> {tree} {{
                Some(Rc::new(RefCell::new(TreeNode::new(2)))) }} }}"),
            "got a new node",
        ),
        (
            "297 --input [1]",
            format!("thread_local! {{ static KEPT: RefCell<{tree}> = RefCell::new(None); }} struct Codec;
                impl Codec {{ fn new() -> Self {{ Codec }}
                fn serialize(&self, t: {tree}) -> String {{ KEPT.set(t); String::new() }}
                fn deserialize(&self, _: String) -> {tree} {{ KEPT.take() }} }}"),
            "The string must hold everything",
        ),
    ] {
        learner.check(words, "a.rs", &format!("{uses}\n{code}")).is(1, &["Wrong Answer", said]);
    }
}

#[test]
fn a_class_is_shown_call_by_call_up_to_the_first_difference() {
    sample("lc0146__wrong__evicts_on_update.rs")
        .is(1, &["call expected got LRUCache(2) put(", "-1 ✗ input"]);
}

#[test]
fn a_tree_is_drawn_as_a_tree() {
    let same = "use std::{cell::RefCell, rc::Rc}; type T = Option<Rc<RefCell<TreeNode>>>;
        impl Solution { fn invert_tree(root: T) -> T { root } }";
    let screen = Learner::new().check("226 --input [1,2,3,4]", "a.rs", same);
    let drawing = "  root       expected    got\n    ┌─1─┐    ┌─1─┐         ┌─1─┐\n  ┌─2   3    3   2─┐     ┌─2   3\n  4                4     4\n";
    assert!(screen.is(1, &[]).text.contains(drawing), "{}", screen.text);
}

#[test]
fn an_attempt_may_bring_its_own_nodes() {
    let learner = Learner::new();
    let own = "struct ListNode { val: i32, next: Option<Box<ListNode>> }\n";
    learner
        .check(
            "206",
            "a.rs",
            &(own.to_string() + &read("tests/attempts/lc0206__right__mem_replace.rs")),
        )
        .is(0, &[]);
    if has_python() {
        let own = "class ListNode:\n    def __init__(self, x):\n        self.val, self.next = x, None\n    def mine(self): return self\n\
            class Solution:\n    def reverseList(self, head): return head and head.mine()\n";
        learner.check("206 --input [7]", "a.py", own).is(0, &["Accepted"]);
        let plain = "class Solution:\n    def reverseList(self, head): return [7]\n";
        learner.check("206 --input [7]", "a.py", plain).is(1, &["got the list [7]"]);
    }
}

#[test]
fn an_older_unsigned_answer_is_taken() {
    let old = "impl Solution { pub fn hammingWeight(n: u32) -> i32 { n.count_ones() as i32 } }";
    Learner::new().check("191", "a.rs", old).is(0, &["Accepted"]);
}

#[test]
fn every_kind_of_blank_compiles_and_is_judged() {
    let learner = Learner::new();
    for problem in ["23", "48", "133", "138", "141", "146", "235", "297"] {
        learner.kata(&format!("start {problem} --rust")).is(0, &[]);
        learner.kata("check").is(1, &["Runtime Error", "not yet implemented"]);
        if has_python() {
            learner.kata(&format!("start {problem} --python")).is(0, &[]);
            learner.kata("check").is(1, &["Wrong Answer"]);
        }
    }
    // What an editor compiles.
    let mut rustc = std::process::Command::new("rustc");
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "--cfg",
        "feature=\"editor\"",
        "home/kata_editor.rs",
    ]);
    ["23", "133", "138", "141", "146", "297"]
        .iter()
        .for_each(|problem| drop(learner.kata(&format!("start {problem} --rust"))));
    learner.run(rustc.current_dir(&learner.root), "").is(0, &[]);
}

#[test]
fn mistakes_that_panic_or_are_slow_are_named_too() {
    let learner = Learner::new();
    learner.kata("trace 206 []").is(0, &["empty_list_unguarded crashes"]);
    if has_python() {
        let unguarded = "class Solution:\n    def reverseList(self, head):\n        if not head.next: return head\n        \
            last = self.reverseList(head.next)\n        head.next.next, head.next = head, None\n        return last\n";
        learner
            .check("206", "a.py", unguarded)
            .is(1, &["Runtime Error", "Likely mistake: empty_list_unguarded"]);
        let slow = "class Solution:\n    def climbStairs(self, n): return 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)\n";
        learner
            .check("70 --time-limit 0.5", "a.py", slow)
            .is(1, &["A known mistake that is also too slow here"]);
    }
}

#[test]
fn the_longest_chain_is_judged_printed_and_traced() {
    let (learner, count) = (Learner::new(), 100_000);
    let slots: Vec<String> = (0..count).map(|value| value.to_string()).collect();
    learner.save("chain.txt", format!("[{}], 0, {}", slots.join(",null,"), count - 1).as_bytes());
    learner.kata("trace 235 chain.txt").is(0, &["more nodes"]);
    let solution = rust_of_the_note("lc0235_lowest_common_ancestor_of_a_binary_search_tree");
    learner.check("235 --input chain.txt", "a.rs", &solution).is(0, &["99992 more nodes", "got 0"]);
}
