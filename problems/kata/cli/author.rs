//! `kata new` and `kata sync`

use std::process::ExitCode;

use super::{App, Arguments, Outcome};
use crate::kata::author::checkout::Checkout;
use crate::kata::author::{new, sync};
use crate::kata::judge::{self, Attempt, Cases, TimeLimit};
use crate::kata::problem::{Problem, Toolchain, Verdict};
use crate::kata::text::abridge;

pub const NEW_HELP: &str = "\
Usage: {kata} new NUMBER SLUG SIGNATURE

In a checkout, writes the folder, table and note of a new problem, and registers
them. It overwrites nothing. SIGNATURE is LeetCode's Rust or Python3, in quotes:
a function, or for a design problem the whole class.

  {kata} new 983 minimum-cost-for-tickets \\
      'def mincostTickets(self, days: List[int], costs: List[int]) -> int:'";

pub const SYNC_HELP: &str = "\
Usage: {kata} sync

In a checkout, rewrites what is derived from the code: each note's Rust, worked
example and witnesses, the index, and the lists of modules and notes. It never
touches prose, and copies a solution into its note only if it passes every case.
Run it as `cargo kata sync`, so that it has the present code.";

pub fn new(app: &App, arguments: &Arguments) -> Outcome {
    let [number, slug, signature @ ..] = arguments.words.as_slice() else {
        return Err(arguments.misuse("give the number, the slug and the signature"));
    };
    for path in new::add_problem(&Checkout::here()?, number, slug, &signature.join(" "))? {
        app.screen.line(&format!("Wrote {path}"));
    }
    app.screen.line(&format!("\nTo list what is left to do, run: cargo test lc{number:0>4}"));
    Ok(ExitCode::SUCCESS)
}

pub fn sync(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(0)?;
    let synced = sync::sync(&Checkout::here()?, app.catalog.0, &passes)?;
    for path in &synced.rewritten {
        app.screen.line(&format!("Rewrote {path}"));
    }
    for complaint in &synced.complaints {
        app.screen.complain("warning", complaint);
    }
    if !synced.unbuilt.is_empty() {
        let unbuilt = abridge(&synced.unbuilt);
        app.screen
            .say(&format!("This build does not have {unbuilt} yet. Run again: cargo kata sync"));
    } else if synced.rewritten.is_empty() {
        app.screen.line("Nothing needed rewriting.");
    }
    Ok(ExitCode::SUCCESS)
}

fn passes(problem: &Problem, solution: &str) -> Result<(), String> {
    let attempt = Attempt::new("solution.rs", Toolchain::Rust, solution);
    let time_limit = TimeLimit::usual(Toolchain::Rust);
    match judge::check(problem, &attempt, Cases::Unexplained, time_limit)?.verdict() {
        Verdict::Accepted => Ok(()),
        other => Err(other.name().into()),
    }
}
