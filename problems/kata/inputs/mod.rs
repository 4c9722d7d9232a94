//! A problem's limits, the inputs that follow from them, and the inputs of each family.

pub mod boards;
mod generate;
pub mod graphs;
pub mod grid;
pub mod intervals;
mod legal;
pub mod limit;
mod random;
pub mod rng;
pub mod squares;
mod style;
mod tiny;
pub mod tries;

pub use generate::Generator;
pub use legal::{require, within};
