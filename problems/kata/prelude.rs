//! What the files of a problem import.

#![allow(unused_imports, reason = "it also serves problems that are yet to be added")]

pub use super::draw::{Panel, Steps, Trace, brief, chain, pointers, window};
pub use super::families::knapsack::Knapsack;
pub use super::families::links::Pointer;
pub use super::families::{
    anagrams, bits, boards, collisions, graphs, grid, intervals, rotated, sequence, sorted,
    squares, strings, trees, tries,
};
pub use super::inputs::limit::*;
pub use super::inputs::{require, within};
pub use super::problem::{Means, NEVER_ENDS, NeetCode, PANICS, TOO_SLOW, step};
pub use super::rng::Rng;
pub use super::shape::calls::{Call, call, call_on};
pub use super::shape::glue::{chain::List, graph::Graph, looped::Link, tree::Tree};
pub use super::shape::glue::{
    graph_node::Node, linked_node::LinkedNode, list_node::ListNode, tree_node::TreeNode,
};
pub use super::shape::glue::{random::RandomList, random_node::RandomNode};
pub use super::shape::random::Pairs;
pub use super::shape::tree::NODE;
pub use super::text::{abridge, count};
pub use super::value::grid::{Cell, Grid};
pub use super::value::nodes::{Nodes, Side};
pub use super::value::{Data, Value};

use super::problem::Comparison;

pub const ANY_ORDER: Comparison = Comparison::AnyOrder;
pub const ANY_ORDER_AT_BOTH_LEVELS: Comparison = Comparison::AnyOrderAtBothLevels;
pub const RELINKED: Comparison = Comparison::Relinked;
