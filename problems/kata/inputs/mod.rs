//! A problem's limits, and the inputs that follow from them.

mod generate;
mod legal;
pub mod limit;
mod random;
#[allow(dead_code, reason = "only the tests measure inputs")]
pub mod span;
mod style;
mod tiny;

pub use generate::{Generator, plant};
pub use legal::{require, within};
pub use tiny::shapes;
