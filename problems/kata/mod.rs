//! What all problems share, and the `kata` command. `notes/guide/design.md` has the map.

#[macro_use]
pub mod problem;

pub mod cli;
pub mod encoding;
pub mod home;
pub mod judge;
pub mod note;
pub mod review;
pub mod text;
pub mod value;

/// What the files of a problem import.
pub mod prelude {
    pub use super::problem::grid::{self, Cell, Grid, GridLimits};
    pub use super::problem::rng::Rng;
    pub use super::problem::trace::{Panel, Trace};
    pub use super::problem::{squares, within};
    pub use super::text::{abridge, count};
}
