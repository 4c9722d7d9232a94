//! Explains a failure from the learner's own code, with no data for the problem: a dry run, a few
//! small changes that mend it, the line that takes the time, or one of Python's classic slips.
//!
//! Every budget here is CPU time, so a pause or a busy machine does not change what is found.

mod candidates;
mod diff;
mod draft;
mod dry_run;
mod edit;
mod fix;
mod hot_lines;
mod pairs;
mod promise;
mod rust_edits;
mod sample;
mod score;
mod search;
mod slip;
mod stages;
mod tool;
mod versions;

pub use diff::{Change, changes, unified_diff};
pub use dry_run::{DryRun, dry_run};
pub use fix::{Fix, Place};
pub use hot_lines::{HotLine, hot_lines, hot_lines_at_full_size};
pub use search::{Found, Partial, search_for_a_fix};
pub use slip::name_slip;
