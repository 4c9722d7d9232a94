//! A problem's limits, the inputs that follow from them, and the inputs of each family.

pub mod bits;
pub mod boards;
mod generate;
pub mod graphs;
pub mod grid;
pub mod intervals;
pub mod knapsack;
mod legal;
pub mod limit;
pub mod links;
mod random;
pub mod rng;
pub mod rotated;
pub mod sequence;
pub mod squares;
pub mod strings;
mod style;
mod tiny;
mod trees;
pub mod tries;

pub use generate::Generator;
pub use legal::{require, within};
