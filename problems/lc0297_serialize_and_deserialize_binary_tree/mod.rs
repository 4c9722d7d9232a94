//! # 297. Serialize and Deserialize Binary Tree
//!
//! With a mark for every missing child, preorder says by itself where each subtree ends.

#[path = "../../tests/cases/lc0297_serialize_and_deserialize_binary_tree.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    round_trip Codec {
        fn serialize(root: Tree) -> String;
        fn deserialize(data: String) -> Tree;
    },
    limits: [tree(0..=10_000, int(-1000..=1000))],
    time: "O(n)",
    forbids: [Means::Library(&["pickle"])],
    oracle: the_same_tree,
    trace: trace::draw;

    mistakes {
        no_null_marks: values_are_not_in_search_order => "[1,null,2]";
        no_separator: value_may_have_two_digits => PANICS;
        minus_one_marks_null: minus_one_is_a_value => "[]";
        pads_every_level: longest_chain_must_not_be_padded => TOO_SLOW;
    }
}

fn the_same_tree(tree: Nodes) -> Nodes {
    tree
}
