//! Judges an attempt. [`check()`] returns a [`Report`], [`Words`] puts it into words, and nothing
//! here prints.

mod attempt;
mod capture;
pub mod check;
pub mod corpus;
mod demands;
mod diagnose;
pub mod dialect;
pub mod hints;
mod investigate;
pub mod key;
mod lexer;
pub mod limits;
mod literals;
mod observe;
pub mod process;
pub mod progress;
pub mod python;
pub mod report;
mod round_trip;
pub mod runner;
pub mod rust;
mod rust_hints;
pub mod scratch;
mod shrink;
pub mod slip;
pub mod stopwatch;
mod symmetry;
mod trial;
pub mod words;

pub use attempt::Attempt;
pub use check::{Cases, check, is_installed};
pub use limits::TimeLimit;
pub use report::Report;
pub use words::Words;
