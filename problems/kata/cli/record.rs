//! Which checks go into the log: only the learner's own tries.

use std::path::Path;

use super::request::Request;
use crate::kata::home::Home;
use crate::kata::judge::{Attempt, Report};
use crate::kata::note::{Block, Note};
use crate::kata::problem::{Problem, Toolchain, Verdict};
use crate::kata::review::event::Kind;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::log::Log;
use crate::kata::review::time::Moment;

/// Why a file is judged, but is no try.
#[derive(Clone, Copy, PartialEq)]
pub enum Exemption {
    Blank,
    Shipped,
    Archived,
    OwnNote,
}

impl Exemption {
    pub fn what(self) -> &'static str {
        match self {
            Self::Blank => "still the blank",
            Self::Shipped => "the shipped solution",
            Self::Archived => "an archived attempt",
            Self::OwnNote => "the code of one of your notes",
        }
    }
}

/// What to do with a result that is the same as the last one since `start`.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    Logged,
    Skipped,
}

pub fn exemption(request: &Request, attempt: &Attempt, verdict: Verdict) -> Option<Exemption> {
    if verdict != Verdict::Accepted && is_blank(request.problem, attempt) {
        return Some(Exemption::Blank);
    }
    if request.custom.is_some() {
        return None;
    }
    let path = request.path.canonicalize().ok()?;
    if is_shipped(request.problem, attempt, &path) {
        return Some(Exemption::Shipped);
    }
    let home = Home::from_environment().ok()?;
    let folders = [
        ("archive", Exemption::Archived),
        ("notes", Exemption::OwnNote),
        ("from-notes", Exemption::OwnNote),
    ];
    for (folder, exemption) in folders {
        if home.path().join(folder).canonicalize().is_ok_and(|folder| path.starts_with(folder)) {
            return Some(exemption);
        }
    }
    None
}

/// A blank would count as a failed first try. An editor may have changed its spacing.
pub fn is_blank(problem: &Problem, attempt: &Attempt) -> bool {
    let source = squeezed(&attempt.source);
    let blanks = [problem.signature.blank_rust(), problem.signature.blank_python()];
    blanks.iter().any(|blank| source.ends_with(&squeezed(blank)))
}

/// Whether it is the problem's `solution.rs` or its note, with the code that they came with. The
/// same code in another file may have been written from memory.
fn is_shipped(problem: &Problem, attempt: &Attempt, path: &Path) -> bool {
    if !path.ends_with("solution.rs") && !path.ends_with(format!("{}.md", problem.module)) {
        return false;
    }
    let source = squeezed(&attempt.source);
    Note::parse(problem.note()).blocks.iter().any(|block| match block {
        Block::Code(language, code) if language != "text" => source.ends_with(&squeezed(code)),
        _ => false,
    })
}

fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

pub fn append(
    log: &Log,
    problem: &Problem,
    report: &Report,
    new_language: Option<Toolchain>,
    now: Moment,
    repeats: Repeats,
    is_in_mock: bool,
) -> Result<(), String> {
    let mut mistakes: Vec<String> = report.mistakes().iter().map(|id| id.to_string()).collect();
    // The summary names it from the log.
    if is_in_mock && let Some(slip) = report.failure().and_then(|failure| failure.slip.as_ref()) {
        mistakes.push(slip.kind.id().into());
    }
    let kind = Kind::Check { problem: ProblemId::of(problem), mistakes, verdict: report.verdict() };
    if repeats == Repeats::Skipped
        && last_start_or_check(log, problem, now)?.as_ref() == Some(&kind)
        && has_the_same_concerns(log, problem, report, now)?
    {
        return Ok(());
    }
    let mut kinds = vec![kind];
    if let Some(failure) = report.failure().filter(|_| report.mistakes().is_empty()) {
        let got = failure.symptom.answer();
        kinds.extend(Kind::failed_case(problem, &failure.case, got, report.verdict()));
    }
    kinds.extend(new_language.map(Kind::Language));
    for remark in &report.remarks {
        kinds.push(Kind::Remark { problem: ProblemId::of(problem), remark: remark.clone() });
    }
    log.append(now, &kinds)
}

/// Whether the remarks that stand in the log are about the same things as the report's.
fn has_the_same_concerns(
    log: &Log,
    problem: &Problem,
    report: &Report,
    now: Moment,
) -> Result<bool, String> {
    if report.verdict() != Verdict::Accepted {
        return Ok(true);
    }
    let history = History::of(log.read(now)?.events);
    let logged =
        history.practice.get(&ProblemId::of(problem)).into_iter().flat_map(|it| &it.remarks);
    Ok(logged.map(|remark| remark.concern).eq(report.remarks.iter().map(|remark| remark.concern)))
}

fn last_start_or_check(log: &Log, wanted: &Problem, now: Moment) -> Result<Option<Kind>, String> {
    let mut kinds = log.read(now)?.events.into_iter().map(|event| event.kind);
    Ok(kinds.rfind(|kind| match kind {
        Kind::Start { problem, .. } | Kind::Check { problem, .. } => {
            *problem == ProblemId::of(wanted)
        }
        _ => false,
    }))
}
