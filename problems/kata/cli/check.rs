//! `kata check`

use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use super::record::{self, Repeats};
use super::render::Style;
use super::request::{self, Request};
use super::submission::Submission;
use super::verdict::VerdictScreen;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{Attempt, Report, progress};
use crate::kata::problem::Verdict;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::time::{Clock, Moment};

pub const HELP: &str = "\
Usage: {kata} check [PROBLEM [FILE]] [--input INPUT] [--watch] [--no-log]
                  [--time-limit SECONDS] [--lang en|zh]

Judges your current attempt, or any Rust, Python or Markdown FILE. With no
problem it takes the attempt last started. A wrong answer comes with a small
failing input, and the name of the mistake if it is known. It runs the code
as you, and is not a sandbox. In a mock, the name waits for the summary.

  --input INPUT          run one case: LeetCode's text, a file, or - for stdin
  --watch                judge again on each save, until Ctrl-C
  --no-log               judge it, and record nothing
  --time-limit SECONDS   CPU time for each case (default: Rust 2, Python 10)

Exits 0 for Accepted, 1 for any other verdict, 2 for a usage or set-up error.";

const WATCH_TICK: Duration = Duration::from_millis(150);

/// What came of judging an attempt.
pub struct Judged {
    pub verdict: Verdict,
    /// Whether a mock is open on the problem.
    pub is_in_mock: bool,
}

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let request = Request::of(app, arguments)?;
    let submission = request.read(app)?;
    if arguments.option("--watch").is_some() {
        return watch(app, request, submission.first());
    }
    let judged = judge(app, &request, &submission)?;
    if judged.is_in_mock {
        app.screen.line(&format!("\nResume the mock: {} mock", app.kata));
    }
    Ok(if judged.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Shows the verdict, and logs it if it is a try of the learner's.
pub fn judge(app: &App, request: &Request, submission: &Submission) -> Result<Judged, String> {
    let now = Clock::from_environment()?.now();
    let (attempt, report) = submission.judge(&|attempt| request.check(attempt))?;
    Ok(conclude(app, request, &attempt, &report, now, Repeats::Logged))
}

fn conclude(
    app: &App,
    request: &Request,
    attempt: &Attempt,
    report: &Report,
    now: Moment,
    repeats: Repeats,
) -> Judged {
    let exemption = record::exemption(request, attempt, report.verdict());
    let is_a_try = request.may_be_logged && request.custom.is_none() && exemption.is_none();
    // A verdict is still worth showing when it cannot be recorded.
    let (recorded, history) = match app.history() {
        Ok((log, history)) if is_a_try => {
            let is_another = history.last_toolchain.is_some_and(|last| last != attempt.toolchain);
            let new_language = is_another.then_some(attempt.toolchain);
            let problem = request.problem;
            let is_in_mock = history.is_in_open_mock(ProblemId::of(problem));
            (record::append(&log, problem, report, new_language, now, repeats, is_in_mock), history)
        }
        Ok((_, history)) => (Ok(()), history),
        Err(why) => (Err(why), History::default()),
    };

    let id = ProblemId::of(request.problem);
    let started = history.practice.get(&id).and_then(|practice| practice.started);
    let since_start =
        started.filter(|_| is_a_try).map(|started| now.unix_seconds - started.unix_seconds);
    let is_in_mock = history.is_in_open_mock(id);
    let is_blank = exemption == Some(record::Exemption::Blank);
    let screen = VerdictScreen { app, request, attempt, report, since_start };
    if is_in_mock && report.verdict() != Verdict::Accepted {
        screen.show_as_an_interviewer();
    } else {
        screen.show(!is_blank && !is_in_mock);
    }

    if let Some(exemption) = exemption {
        app.screen.line(&format!("\nThis is {}, so the check was not recorded.", exemption.what()));
    }
    if is_blank {
        app.screen.line(&format!("Edit and save: {}", request.path.display()));
    }
    if is_a_try && let Err(why) = recorded {
        app.screen.complain("warning", &format!("this check was not recorded: {why}"));
    }
    Judged { verdict: report.verdict(), is_in_mock }
}

fn watch(app: &App, mut request: Request, first: &Attempt) -> Outcome {
    let mut judged = None;
    if record::is_blank(request.problem, first) {
        judged = fs::read(&request.path).ok();
    }
    while !app.screen.is_closed() {
        if judged.is_some() {
            let watching = format!("\nWatching {}; Ctrl-C stops.\n", request.path.display());
            app.screen.styled(Style::Dim, &watching);
        }
        let saved = next_save(app, &mut request, judged.as_deref());
        let submission = match request.read(app) {
            Ok(submission) => submission,
            Err(why) => {
                app.screen.complain("warning", &why);
                judged = Some(saved);
                continue;
            }
        };
        let now = Clock::from_environment()?.now();
        judged = None;
        if let Some((attempt, report)) = check_until_saved(&request, &submission, &saved)? {
            conclude(app, &request, &attempt, &report, now, Repeats::Skipped);
            judged = Some(saved);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Waits until the file holds something other than `judged`.
fn next_save(app: &App, request: &mut Request, judged: Option<&[u8]>) -> Vec<u8> {
    loop {
        // `start` may have begun the problem again in the other language.
        if request.is_current_attempt
            && let Ok(path) = request::current_attempt(app, request.problem)
        {
            request.path = path;
        }
        let saved = fs::read(&request.path);
        thread::sleep(WATCH_TICK);
        // An editor may save in steps, so the file must be the same twice running.
        if let Ok(saved) = saved
            && judged != Some(&saved)
            && holds(&request.path, &saved)
        {
            return saved;
        }
    }
}

/// The report on the text that was `saved`, or `None` if the file changed before it was ready.
fn check_until_saved(
    request: &Request,
    submission: &Submission,
    saved: &[u8],
) -> Result<Option<(Attempt, Report)>, String> {
    let path = request.path.as_path();
    let (checking, done) = mpsc::channel::<()>();
    let report = thread::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(WATCH_TICK) == Err(RecvTimeoutError::Timeout) {
                if !holds(path, saved) {
                    progress::call_off();
                }
            }
        });
        let report = submission.judge(&|attempt| request.check(attempt));
        drop(checking);
        report
    });
    let is_stale = progress::is_called_off() || !holds(path, saved);
    progress::resume();
    if is_stale { Ok(None) } else { report.map(Some) }
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == contents)
}
