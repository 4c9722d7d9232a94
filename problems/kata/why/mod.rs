//! Explains a failure from the learner's own code, with no data for the problem: a dry run, a small
//! change that mends it, or one of Python's classic slips.
//!
//! Every budget here is CPU time, so a pause or a busy machine does not change what is found.

mod diff;
mod dry_run;
mod edit;
mod rust_edits;
mod search;
mod sieve;
mod slip;
mod tool;

pub use diff::unified_diff;
pub use dry_run::{DryRun, dry_run};
pub use edit::Edit;
pub use search::{Search, search_for_a_fix};
pub use slip::name_slip;
