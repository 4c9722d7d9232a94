//! A check, with the remarks that follow Accepted.

use super::accepted::Accepted;
use super::{counts, growth, means, memory};
use crate::kata::judge::check::Judge;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{Attempt, Cases, Report, TimeLimit, progress};
use crate::kata::problem::{Problem, Verdict};

/// Runs every case. The report has at most one remark of each concern.
pub fn check(
    problem: &Problem,
    attempt: &Attempt,
    time_limit: TimeLimit,
) -> Result<Report, String> {
    let scratch = Scratch::new()?;
    let (judge, mut report) = Judge::checking(&scratch, problem, attempt, Cases::All, time_limit)?;
    if report.verdict() == Verdict::Accepted
        && let Some(runner) = judge.runner()
    {
        progress::set("measuring");
        let accepted =
            Accepted { problem, attempt, runner, harness: judge.harness, cases: &judge.measured };
        let objections = [
            means::objection(&accepted),
            counts::objection(&accepted).or_else(|| growth::objection(&accepted)),
            memory::objection(&accepted),
        ];
        report.remarks = objections.iter().flatten().map(|one| one.remark()).collect();
    }
    Ok(report)
}
