//! A problem's limits, the inputs that follow from them, and the inputs of each family.

pub mod bits;
mod generate;
pub mod grid;
mod legal;
pub mod limit;
mod random;
pub mod rng;
pub mod sequence;
pub mod squares;
pub mod strings;
mod style;
mod tiny;

pub use generate::Generator;
pub use legal::{require, within};
