//! What a problem declares, and the macros with which it does so.

#[macro_use]
mod macros;

mod builder;
mod compare;
mod comparison;
mod definition;
mod function;
mod key;
mod neetcode;
mod order;
pub mod picture;
mod remark;
mod signature;
mod source;
mod standard;
mod table;
mod toolchain;
mod verdict;

pub use builder::Builder;
pub use comparison::Comparison;
pub use definition::{Case, Mistake, Problem};
pub use function::{Failure, Function, spawn_deep, step};
pub use key::Key;
pub use neetcode::NeetCode;
pub use order::Order;
pub use remark::{Concern, Remark};
pub use signature::{Kind, Signature};
pub use standard::Means;
pub use table::{Gives, NEVER_ENDS, PANICS, Row, TOO_SLOW, Table, Writable};
pub use toolchain::Toolchain;
pub use verdict::Verdict;
