//! `kata check`

use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use super::render::Style;
use super::request::Request;
use super::verdict::VerdictScreen;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{Attempt, Report, Verdict};
use crate::kata::problem::Problem;
use crate::kata::review::event::{Event, Kind};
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
    let attempt = Attempt::read(&request.path)?;
    if arguments.option("--watch").is_some() {
        return watch(app, &request, &attempt);
    }
    let is_right = judge(app, &request, &attempt, None)? == Verdict::Accepted;
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn watch(app: &App, request: &Request, first: &Attempt) -> Outcome {
    let (signature, read) = (&request.problem.signature, || fs::read(&request.path).ok());
    // A blank that is judged would count as a failed first try.
    let is_blank = [signature.blank_rust(), signature.blank_python()]
        .iter()
        .any(|blank| first.source.ends_with(blank));
    let (mut judged, mut last) = (read().filter(|_| is_blank), None);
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
        match Attempt::read(&request.path) {
            Ok(attempt) => last = Some(judge(app, request, &attempt, last)?),
            Err(why) => app.screen.complain("warning", &why),
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Shows the verdict, and logs it unless it is `already_logged`.
fn judge(
    app: &App,
    request: &Request,
    attempt: &Attempt,
    already_logged: Option<Verdict>,
) -> Result<Verdict, String> {
    let now = Clock::from_environment()?.now();
    let report = request.check(attempt)?;
    let is_news = request.custom.is_none() && already_logged != Some(report.verdict);
    // A verdict is still worth showing when it cannot be recorded.
    let recorded = if is_news { record(app, request.problem, &report, now) } else { Ok(None) };
    let since_start =
        recorded.clone().ok().flatten().map(|started| now.unix_seconds - started.unix_seconds);
    VerdictScreen { app, request, attempt, report: &report, since_start }.show();
    if let Err(why) = recorded {
        app.screen.complain("warning", &format!("this check was not recorded: {why}"));
    }
    Ok(report.verdict)
}

/// Logs the check, and returns when the attempt was started.
fn record(
    app: &App,
    problem: &Problem,
    report: &Report,
    now: Moment,
) -> Result<Option<Moment>, String> {
    let (log, history) = app.history()?;
    let mistakes = report.mistakes.iter().map(|id| id.to_string()).collect();
    let kind = Kind::Check {
        problem: problem.id().into(),
        mistakes,
        verdict: report.verdict.name().into(),
    };
    log.append(&Event { at: now, kind })?;
    Ok(history.practice.get(problem.id()).and_then(|practice| practice.started))
}
