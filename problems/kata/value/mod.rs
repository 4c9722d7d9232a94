//! Inputs and answers, in LeetCode's text form.

mod convert;
mod definition;
mod demand;
pub mod grid;
pub mod nodes;
mod parse;

pub use convert::{Data, Reading, typed};
pub use definition::{Args, Value};
pub use demand::Demand;
pub use parse::{MAX_INPUT_BYTES, parse};
