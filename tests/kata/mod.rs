//! The `kata` command, end to end.
//!
//! These are not an integration target, because Cargo would then rebuild the library, the binary
//! and that target on every `cargo test lc0174`. The first test to need the binary builds it.

mod attempts;
mod diagnosing;
mod fsrs;
mod judging;
mod learner;
mod limits;
mod log;
mod practising;
mod reading;
mod reviewing;
