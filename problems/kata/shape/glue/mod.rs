//! LeetCode's node types, and the code that builds them and reads them back.
//!
//! Each file is compiled twice: here, for our solutions and mistakes, and with a Rust attempt. So
//! it uses only `std` and the node type at the crate root, which an attempt may define for itself.
//! `nodes.py` does the same for Python. An `Err` names the demand that an answer breaks.

pub mod chain;
pub mod graph;
pub mod graph_node;
pub mod linked_node;
pub mod list_node;
pub mod looped;
pub mod random;
pub mod random_node;
pub mod tree;
pub mod tree_node;

/// Starts a call: the nodes built from here on are the ones that it was given.
pub fn forget_given_nodes() {
    chain::forget();
    graph::forget();
    looped::forget();
    random::forget();
    tree::forget();
}
