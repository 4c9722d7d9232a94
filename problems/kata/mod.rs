//! What all problems share, and the `kata` command. `notes/guide/design.md` has the map.

// The command is left out of the test build, which every edit to a solution repeats.
// Its tests drive the real binary.
#![cfg_attr(test, allow(dead_code, unused_imports))]

#[macro_use]
pub mod problem;
pub mod note;
pub mod text;
pub mod value;

#[cfg(not(test))]
pub mod cli;
#[cfg(not(test))]
mod encoding;
#[cfg(not(test))]
mod home;
#[cfg(not(test))]
mod judge;
#[cfg(not(test))]
mod review;
#[cfg(not(test))]
mod shelf;

/// What the files of a problem import.
pub mod prelude {
    pub use super::problem::grid::{self, Cell, Grid, GridLimits};
    pub use super::problem::rng::Rng;
    pub use super::problem::trace::{Panel, Trace};
    pub use super::problem::{squares, within};
    pub use super::text::{abridge, count};
}
