//! `kata check`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::arguments::read_input;
use super::verdict::VerdictScreen;
use super::{App, Arguments, Outcome};
use crate::kata::home::Home;
use crate::kata::judge::{self, Attempt, Cases, Report, Verdict};
use crate::kata::problem::Problem;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::time::{Clock, Moment};

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let (name, file) = arguments.problem_and(1)?;
    let problem = app.problem(name)?;
    let time_limit = arguments
        .option("--time-limit")
        .map(|text| {
            seconds(text).ok_or_else(|| {
                arguments
                    .misuse(&format!("--time-limit is seconds, from 0.01 to 3600, not `{text}`"))
            })
        })
        .transpose()?;
    let custom = arguments
        .option("--input")
        .map(|input| problem.solve(read_input(problem, input)?))
        .transpose()?;
    let no_attempt = || {
        format!(
            "no attempt for {number} yet; run: {} start {number}",
            app.kata,
            number = problem.number()
        )
    };
    let path = match file.first() {
        Some(file) => PathBuf::from(file),
        None => Home::from_environment()?.current_attempt(problem).ok_or_else(no_attempt)?,
    };
    let attempt = Attempt::read(&path)?;
    let time_limit = time_limit.unwrap_or(judge::default_time_limit(attempt.toolchain));
    let now = Clock::from_environment()?.now();

    let is_custom = custom.is_some();
    let cases = custom.map_or(Cases::All, Cases::Only);
    let report = judge::check(problem, &attempt, cases, time_limit)?;
    // A verdict is still worth showing when it cannot be recorded.
    let recorded = if is_custom { Ok(None) } else { record(app, problem, &report, now) };
    let since_start =
        recorded.clone().ok().flatten().map(|started| now.unix_seconds - started.unix_seconds);
    VerdictScreen {
        app,
        problem,
        attempt: &attempt,
        report: &report,
        time_limit,
        since_start,
        is_custom,
    }
    .show();
    if let Err(why) = recorded {
        app.screen.complain("warning", &format!("this check was not recorded: {why}"));
    }
    Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.trim_end_matches('s').parse().ok()?;
    (0.01..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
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
