//! Explains a failure from the learner's own code, with no data for the problem: a dry run, a small
//! change that mends it, or the place where its table goes wrong.

mod edit;
mod rust_edits;
mod search;
mod sieve;

use std::fs;
use std::time::Duration;

pub use edit::Edit;
pub use search::Search;

use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::python::Python;
use crate::kata::judge::report::{Leak, Report};
use crate::kata::judge::runner::Runner;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::slip::{Slip, SlipKind};
use crate::kata::judge::{Attempt, Cases, Toolchain, progress};
use crate::kata::problem::Verdict;
use crate::kata::problem::{Case, Kind, Problem};
use crate::kata::value::{self, Args, Value};
use sieve::Sieve;

/// For one input to a tool, which has shorter limits of its own.
const TOOL_TIME: Duration = Duration::from_secs(5);
/// A dry run of a larger input would be all gaps.
const LARGEST_DRY_RUN: usize = 300;

const TOOLS: [(&str, &str); 9] = [
    ("splice.py", include_str!("splice.py")),
    ("slips.py", include_str!("slips.py")),
    ("expressions.py", include_str!("expressions.py")),
    ("statements.py", include_str!("statements.py")),
    ("scopes.py", include_str!("scopes.py")),
    ("edits.py", include_str!("edits.py")),
    ("versions.py", include_str!("versions.py")),
    ("recorder.py", include_str!("recorder.py")),
    ("dry_run.py", include_str!("dry_run.py")),
];

#[derive(Default)]
pub struct Explanation {
    /// For Python, on an input small enough to follow.
    pub dry_run: Option<String>,
    pub search: Search,
}

/// Dry-runs `shown`, and looks for the cause of `failure`, the report of a check, if there is one.
pub fn explain(
    problem: &Problem,
    attempt: &Attempt,
    shown: &Case,
    failure: Option<&Report>,
    time_limit: Duration,
) -> Result<Explanation, String> {
    let scratch = Scratch::new()?;
    let harness = Harness::new(&scratch, problem, time_limit);
    let mut found = Explanation::default();
    let is_python = attempt.toolchain == Toolchain::Python;
    if is_python && problem.size(&shown.args) <= LARGEST_DRY_RUN {
        progress::set("making the dry run");
        let earlier = failure.and_then(|report| match report.leak() {
            Some(Leak::After(earlier)) => Some(Value::List(whole(problem, earlier))),
            _ => None,
        });
        let mut input = vec![earlier.unwrap_or(Value::Null)];
        input.extend(whole(problem, shown));
        tool(harness, attempt, "dry_run")?.run_all(&[&input])?;
        found.dry_run =
            fs::read_to_string(scratch.path.join("dry_run")).ok().filter(|text| !text.is_empty());
    }
    let Some((report, case)) = failure.and_then(|report| Some((report, report.case()?))) else {
        return Ok(found);
    };
    let corpus = Corpus::of(problem, &attempt.source)?;
    let sieve = Sieve {
        problem,
        harness,
        attempt,
        corpus: &corpus,
        failing: case,
        verdict: report.verdict(),
    };
    found.search = search::for_a_fix(&sieve)?;
    Ok(found)
}

/// Adds Python's classic slip, if there is one, to the report of a check on every case.
pub fn name_slip(
    problem: &Problem,
    attempt: &Attempt,
    report: &mut Report,
    time_limit: Duration,
) -> Result<(), String> {
    if attempt.toolchain == Toolchain::Python
        && let Some(slip) = slip(problem, attempt, report, time_limit)?
    {
        report.add_slip(slip);
    }
    Ok(())
}

/// A classic slip, if undoing it and nothing else mends the failing case and the small ones.
fn slip(
    problem: &Problem,
    attempt: &Attempt,
    report: &Report,
    time_limit: Duration,
) -> Result<Option<Slip>, String> {
    let Some(failing) = report.case() else { return Ok(None) };
    let is_slow = report.verdict() == Verdict::TimeLimitExceeded;
    let may_have_slipped = match report.verdict() {
        Verdict::WrongAnswer | Verdict::RuntimeError => true,
        _ => is_slow && attempt.source.contains("lru_cache"),
    };
    if !may_have_slipped {
        return Ok(None);
    }
    progress::set("looking for a classic slip");
    let scratch = Scratch::new()?;
    let harness = Harness::new(&scratch, problem, time_limit);
    let mut edits = python_edits(harness, attempt, false)?;
    edits.retain(|edit| (edit.slip == Some(SlipKind::BareLruCache)) == is_slow);
    if edits.is_empty() {
        return Ok(None);
    }
    let cause = if is_slow {
        let is_quick = |edit: &Edit| {
            let report = crate::kata::judge::check(
                problem,
                &edit.applied(attempt),
                Cases::Only(failing.clone()),
                harness.time_limit,
            );
            report.is_ok_and(|report| report.verdict() == Verdict::Accepted)
        };
        edits.into_iter().find(is_quick)
    } else {
        let corpus = &Corpus::small(problem, &attempt.source)?;
        let sieve = Sieve { problem, harness, attempt, corpus, failing, verdict: report.verdict() };
        sieve.passing_small_cases(edits)?.into_iter().next()
    };
    Ok(cause.and_then(|edit| Some(Slip { kind: edit.slip?, line: edit.line })))
}

fn tool<'a>(
    harness: Harness<'a>,
    attempt: &'a Attempt,
    name: &'static str,
) -> Result<Python<'a>, String> {
    if !harness.scratch.path.join(TOOLS[0].0).exists() {
        TOOLS.iter().try_for_each(|(file, text)| harness.scratch.write(file, text))?;
    }
    let mut python = Python::new(Harness { time_limit: TOOL_TIME, ..harness }, attempt)?;
    python.tool = Some(name);
    Ok(python)
}

/// The slips that the attempt might have, or else every edit.
fn python_edits(harness: Harness, attempt: &Attempt, wants_all: bool) -> Result<Vec<Edit>, String> {
    tool(harness, attempt, "edits")?.run_all(&[&[Value::Bool(wants_all)]])?;
    let listed = fs::read_to_string(harness.scratch.path.join("edits")).unwrap_or_default();
    let edit = |(number, line)| Edit::listed(number, &value::parse(line).ok()?.first()?.1);
    Ok(listed.lines().enumerate().filter_map(edit).collect())
}

/// A case's input for a harness that does both halves of a round trip in one call.
fn whole(problem: &Problem, case: &Case) -> Args {
    let both = (problem.signature.kind == Kind::RoundTrip).then(|| Value::Other("both".into()));
    both.into_iter().chain(case.args.iter().cloned()).collect()
}
