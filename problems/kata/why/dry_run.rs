//! Asks `dry_run.py` for a Python attempt's steps on one case.

use std::time::Duration;

use super::tool::{Tool, whole_input};
use crate::kata::judge::process::Harness;
use crate::kata::judge::report::Leak;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{Attempt, progress};
use crate::kata::problem::{Case, Problem, Toolchain};
use crate::kata::value::Value;

/// A dry run of a larger input would be all gaps.
const LARGEST_INPUT: usize = 300;

pub enum DryRun {
    Steps(String),
    NotPython,
    InputTooLarge,
    /// It never returned from one line, or it ended the process.
    NotRecorded,
}

/// If the failure needs the state that an earlier case leaks, that case is run first.
pub fn dry_run(
    problem: &Problem,
    attempt: &Attempt,
    case: &Case,
    leak: Option<&Leak>,
) -> Result<DryRun, String> {
    if attempt.toolchain != Toolchain::Python {
        return Ok(DryRun::NotPython);
    }
    if problem.size(&case.args) > LARGEST_INPUT {
        return Ok(DryRun::InputTooLarge);
    }
    progress::set("making the dry run");
    let earlier = match leak {
        Some(Leak::After(earlier)) => Value::List(whole_input(problem, earlier)),
        _ => Value::Null,
    };
    let mut input = vec![earlier];
    input.extend(whole_input(problem, case));

    let scratch = Scratch::new()?;
    // A tool has a time limit of its own.
    let harness = Harness::new(&scratch, problem, Duration::ZERO);
    let steps = Tool::DryRun.output(harness, attempt, &input)?;
    Ok(if steps.is_empty() { DryRun::NotRecorded } else { DryRun::Steps(steps) })
}
