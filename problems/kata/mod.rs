//! What all problems share, and the `kata` command. `notes/guide/design.md` has the map.

#[macro_use]
pub mod problem;

pub mod author;
pub mod cli;
pub mod draw;
mod encoding;
mod home;
pub mod inputs;
pub mod judge;
pub mod library;
pub mod note;
pub mod review;
pub mod shape;
mod shelf;
pub mod text;
pub mod value;

/// What the files of a problem import.
#[allow(unused_imports, reason = "it also serves problems that are yet to be added")]
pub mod prelude {
    pub use super::draw::{Panel, Steps, Trace, brief, chain, pointers, window};
    pub use super::inputs::grid::{self, Cell, Grid, GridLimits};
    pub use super::inputs::knapsack::Knapsack;
    pub use super::inputs::limit::*;
    pub use super::inputs::links::Pointer;
    pub use super::inputs::rng::Rng;
    pub use super::inputs::{
        bits, boards, graphs, intervals, require, rotated, sequence, squares, strings, tries,
        within,
    };
    pub use super::problem::{PANICS, TOO_SLOW, step};
    pub use super::shape::calls::{Call, call, call_on};
    pub use super::shape::glue::{chain::List, graph::Graph, looped::Link, tree::Tree};
    pub use super::shape::nodes::{Nodes, Side};
    pub use super::shape::tree::NODE;
    pub use super::text::{abridge, count};
    pub use super::value::Value;
    pub use crate::{LinkedNode, ListNode, Node, TreeNode};

    use super::problem::Comparison;

    pub const ANY_ORDER: Comparison = Comparison::AnyOrder;
    pub const ANY_ORDER_AT_BOTH_LEVELS: Comparison = Comparison::AnyOrderAtBothLevels;
    pub const RELINKED: Comparison = Comparison::Relinked;
}
