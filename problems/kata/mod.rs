//! What all problems share, and the `kata` command. `notes/guide/design.md` has the map.

// Every edit to a solution repeats the test build, so plain `cargo test` leaves the commands out.
#![cfg_attr(all(test, not(feature = "full")), allow(dead_code, unused_imports))]

#[macro_use]
pub mod problem;

pub mod author;
pub mod draw;
#[cfg(not(checkout))]
pub mod embedded;
mod encoding;
pub mod families;
pub mod files;
pub mod inputs;
pub mod judge;
pub mod library;
pub mod note;
pub mod rng;
pub mod shape;
pub mod text;
pub mod value;
pub mod why;

#[cfg(any(not(test), feature = "full"))]
pub mod cli;
#[cfg(any(not(test), feature = "full"))]
mod home;
#[cfg(any(not(test), feature = "full"))]
pub mod review;
#[cfg(any(not(test), feature = "full"))]
mod shelf;

/// What the files of a problem import.
#[allow(unused_imports, reason = "it also serves problems that are yet to be added")]
pub mod prelude {
    pub use super::draw::{Panel, Steps, Trace, brief, chain, pointers, window};
    pub use super::families::knapsack::Knapsack;
    pub use super::families::links::Pointer;
    pub use super::families::{
        bits, boards, graphs, grid, intervals, rotated, sequence, squares, strings, tries,
    };
    pub use super::inputs::limit::*;
    pub use super::inputs::{require, within};
    pub use super::problem::{PANICS, TOO_SLOW, step};
    pub use super::rng::Rng;
    pub use super::shape::calls::{Call, call, call_on};
    pub use super::shape::glue::{chain::List, graph::Graph, looped::Link, tree::Tree};
    pub use super::shape::tree::NODE;
    pub use super::text::{abridge, count};
    pub use super::value::grid::{Cell, Grid};
    pub use super::value::nodes::{Nodes, Side};
    pub use super::value::{Data, Value};
    pub use crate::{LinkedNode, ListNode, Node, TreeNode};

    use super::problem::Comparison;

    pub const ANY_ORDER: Comparison = Comparison::AnyOrder;
    pub const ANY_ORDER_AT_BOTH_LEVELS: Comparison = Comparison::AnyOrderAtBothLevels;
    pub const RELINKED: Comparison = Comparison::Relinked;
}
