//! Finds extra memory beyond the problem's bound, from the peak of the heap during a call.

use super::accepted::Accepted;
use super::objection::Objection;
use super::probe::{self, Gauge};
use crate::kata::judge::check::Measured;
use crate::kata::problem::Kind;

const PYTHON_CASES: usize = 4;

/// Bytes beyond those that a small case takes.
struct Allowance {
    /// For what every large case takes.
    lasting: usize,
    /// For what only some take, such as one row that is built and dropped.
    passing: usize,
    /// For each step of a bound that is not constant: a few rows of a table.
    per_step: usize,
}

const RUST: Allowance = Allowance { lasting: 300, passing: 1000, per_step: 32 };
const PYTHON: Allowance = Allowance { lasting: 2500, passing: 2500, per_step: 160 };

pub fn objection(accepted: &Accepted) -> Option<Objection> {
    let bound = accepted.problem.parts.standard.memory?;
    let degree = bound.degree()?;
    let allowance = if accepted.is_python() { PYTHON } else { RUST };
    let length = accepted.length(&accepted.largest(1).first()?.case.args);
    let growing = if degree == 0 { 0 } else { allowance.per_step * length.pow(degree) };
    // Python's numbers are objects. Those that an answer or a table in the input holds for a while
    // would pass for extra memory on some cases, though never on all.
    let needs_every_case = degree > 0 || returns_a_list(accepted);

    let count = if accepted.is_python() { PYTHON_CASES } else { usize::MAX };
    let cases = accepted.largest(count);
    if needs_every_case
        && *extra_bytes(accepted, &cases[..1])?.first()? <= allowance.lasting + growing
    {
        return None;
    }
    let extras = extra_bytes(accepted, &cases)?;
    let most = *extras.iter().max()?;
    let is_over = extras.iter().all(|&extra| extra > allowance.lasting + growing)
        || !needs_every_case && most > allowance.passing;
    is_over.then_some(Objection::Memory { bytes: most, bound })
}

fn returns_a_list(accepted: &Accepted) -> bool {
    let signature = &accepted.problem.signature;
    signature.kind == Kind::Function && signature.output.item().is_some()
}

/// What each case takes beyond its answer, and beyond what a small case takes. A table of a fixed
/// size is in both.
fn extra_bytes(accepted: &Accepted, cases: &[&Measured]) -> Option<Vec<usize>> {
    // The smallest inputs often have a shortcut of their own.
    let small = accepted.cases.iter().find(|case| case.size >= 4)?;
    // The first run of a function loads and caches things.
    let all = [&[small, small], cases].concat();
    let peaks: Vec<usize> = if accepted.is_python() {
        probe::read(accepted, Gauge::Memory, &all).iter().map(|reading| reading.count).collect()
    } else {
        all.iter().map(|case| rust_peak(accepted, case)).collect()
    };
    let fixed = *peaks.get(1).filter(|_| peaks.len() == all.len())?;
    Some(peaks[2..].iter().map(|peak| peak.saturating_sub(fixed)).collect())
}

fn rust_peak(accepted: &Accepted, case: &Measured) -> usize {
    if !returns_a_list(accepted) {
        return case.cost.peak_bytes;
    }
    // A `Vec` that is pushed to has room up to the next power of two.
    let answer = case.case.expected.cells().next_power_of_two() * size_of::<i32>();
    case.cost.peak_bytes.saturating_sub(answer)
}
