//! A problem's limits, and the inputs that follow from them.

mod generate;
mod legal;
pub mod limit;
mod random;
mod style;
mod tiny;

pub use generate::Generator;
pub use legal::{require, within};
pub use tiny::shapes;
