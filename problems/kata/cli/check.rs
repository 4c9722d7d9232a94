//! `kata check`

use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use super::render::Style;
use super::request::Request;
use super::submission::Submission;
use super::verdict::VerdictScreen;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{Attempt, Report, Verdict};
use crate::kata::problem::Problem;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::history::History;
use crate::kata::review::log::Log;
use crate::kata::review::time::{Clock, Moment};

pub const HELP: &str = "\
Usage: {kata} check [PROBLEM [FILE]] [--input INPUT] [--watch]
                  [--time-limit SECONDS] [--lang en|zh]

Judges your current attempt, or any Rust, Python or Markdown FILE. With no
problem it takes the attempt last started. A wrong answer comes with the smallest
failing input found, and the name of the mistake if it is known. It runs the code
as you, and is not a sandbox.

  --input INPUT          run one case: LeetCode's text, a file, or - for stdin
  --watch                judge again on each save, until Ctrl-C
  --time-limit SECONDS   the time for each case (default: Rust 2, Python 10)

Exits 0 for Accepted, 1 for any other verdict, 2 for a usage or set-up error.";

const WATCH_TICK: Duration = Duration::from_millis(150);

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let request = Request::of(app, arguments)?;
    let submission = request.read(app)?;
    if arguments.option("--watch").is_some() {
        return watch(app, &request, submission.first());
    }
    let (verdict, is_in_mock) = judge(app, &request, &submission, None)?;
    let is_right = verdict == Verdict::Accepted;
    if is_in_mock {
        app.screen.line(&format!("\nResume the mock: {} mock", app.kata));
    }
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A blank would count as a failed first try. An editor may have changed its spacing.
fn is_blank(problem: &Problem, attempt: &Attempt) -> bool {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    let blanks = [problem.signature.blank_rust(), problem.signature.blank_python()];
    blanks.iter().any(|blank| squeezed(&attempt.source).ends_with(&squeezed(blank)))
}

fn watch(app: &App, request: &Request, first: &Attempt) -> Outcome {
    let read = || fs::read(&request.path).ok();
    let (mut judged, mut last) = (read().filter(|_| is_blank(request.problem, first)), None);
    while !app.screen.is_closed() {
        if judged.is_some() {
            app.screen.styled(Style::Dim, &format!("\nWatching {}; Ctrl-C stops.\n", first.name));
        }
        // An editor may save in steps, so the file must be the same twice running.
        judged = loop {
            let saved = read();
            thread::sleep(WATCH_TICK);
            if saved.is_some() && saved != judged && saved == read() {
                break saved;
            }
        };
        match request.read(app) {
            Ok(submission) => {
                let (verdict, _) = judge(app, request, &submission, last)?;
                last = if is_blank(request.problem, submission.first()) {
                    last
                } else {
                    Some(verdict)
                };
            }
            Err(why) => app.screen.complain("warning", &why),
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Shows the verdict, and logs it unless it is `already_logged` or that of a blank. Returns it, and
/// whether a mock is open on the problem.
pub fn judge(
    app: &App,
    request: &Request,
    submission: &Submission,
    already_logged: Option<Verdict>,
) -> Result<(Verdict, bool), String> {
    let now = Clock::from_environment()?.now();
    let (attempt, report) = submission.judge(&|attempt| request.check(attempt))?;
    let attempt = &attempt;
    let is_blank = report.verdict != Verdict::Accepted && is_blank(request.problem, attempt);
    let is_news = request.custom.is_none() && !is_blank && already_logged != Some(report.verdict);
    // A verdict is still worth showing when it cannot be recorded.
    let (recorded, history) = match app.history() {
        Ok((log, history)) if is_news => (record(&log, request.problem, &report, now), history),
        Ok((_, history)) => (Ok(()), history),
        Err(why) => (Err(why), History::default()),
    };
    let id = request.problem.id();
    let started = history.practice.get(id).and_then(|practice| practice.started);
    let since_start = started.map(|started| now.unix_seconds - started.unix_seconds);
    let is_in_mock = history.open_mock().is_some_and(|mock| mock.problem == id);
    VerdictScreen { app, request, attempt, report: &report, since_start }
        .show(!is_blank && !is_in_mock);
    if is_blank {
        app.screen.line("\nThis is still the blank, so the check was not recorded.");
        app.screen.line(&format!("Edit and save: {}", request.path.display()));
    }
    if let (Err(why), true) = (recorded, is_news) {
        app.screen.complain("warning", &format!("this check was not recorded: {why}"));
    }
    Ok((report.verdict, is_in_mock))
}

fn record(log: &Log, problem: &Problem, report: &Report, now: Moment) -> Result<(), String> {
    let mistakes = report.mistakes.iter().map(|id| id.to_string()).collect();
    let kind = Kind::Check {
        problem: problem.id().into(),
        mistakes,
        verdict: report.verdict.name().into(),
    };
    log.append(&Event { at: now, kind })
}
