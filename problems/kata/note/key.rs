//! The answer key is the Rust in a problem's note, as `solution.rs` is the learner's to rewrite.
//! The test runner compiles this file too, so it uses only `std`.

/// The Rust under the note's `## Solution`, which `sync` writes.
pub fn rust_block(note: &str) -> Option<&str> {
    let (_, section) = note.split_once("\n## Solution")?;
    let (_, block) = section.split_once("\n```rust")?;
    Some(block.split_once("```")?.0.trim())
}

/// A new problem has none until `sync` has copied a solution that passes.
pub fn of(note: &str) -> Option<&str> {
    rust_block(note).filter(|rust| rust.contains("impl ") && !rust.contains("todo!("))
}

/// The part of `solution.rs` that pastes into LeetCode.
pub fn pasted(solution: &str) -> &str {
    let imported = solution.trim_start().strip_prefix("use super::");
    match imported.and_then(|rest| rest.split_once(';')) {
        Some((_, rest)) => rest.trim(),
        None => solution.trim(),
    }
}

/// Whether `solution.rs` is this Rust, whatever line endings it was saved with.
pub fn is_the_same(rust: &str, solution: &str) -> bool {
    rust.lines().eq(pasted(solution).lines())
}

/// The line with which `solution.rs` gets what LeetCode would give this code.
pub fn imports_for(code: &str) -> Option<String> {
    let node = if code.contains("random") { "RandomNode as Node" } else { "Node" };
    let given = [
        ("RefCell<ListNode>", "LinkedNode as ListNode"),
        ("Box<ListNode>", "ListNode"),
        ("RefCell<Node>", node),
        ("impl Solution", "Solution"),
        ("<TreeNode>", "TreeNode"),
    ];
    let mut names = Vec::new();
    for (sign, name) in given {
        // A trie or a cache may have a `Node` of its own.
        if code.contains(sign) && !code.contains(&format!("struct {name} ")) {
            names.push(name);
        }
    }
    match names[..] {
        [] => None,
        [only] => Some(format!("use super::{only};")),
        _ => Some(format!("use super::{{{}}};", names.join(", "))),
    }
}

#[allow(dead_code, reason = "it serves the runner and the tests")]
pub fn way_back(module: &str) -> String {
    format!("To get the shipped solution back: git restore problems/{module}/solution.rs")
}
