//! `kata why`

use std::process::ExitCode;

use super::fixes::{FixScreen, show_line};
use super::looks::Shown;
use super::request::Request;
use super::verdict::VerdictScreen;
use super::waiting::with_progress;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{self, Attempt, Cases, Report};
use crate::kata::problem::{Case, Concern, Verdict};
use crate::kata::text::{count, harmless, shorten};
use crate::kata::why::{self, DryRun, Found, HotLine};

pub const HELP: &str = "\
Usage: {kata} why [PROBLEM [FILE]] [--input INPUT] [--fix] [--time-limit SECONDS]

Shows where your own code goes wrong: a dry run of your Python on the smallest
failing input, and the lines to look at if there is evidence for any. With no
problem it takes the attempt last started. Your file is never changed.

  --input INPUT   dry-run this input instead, right or wrong
  --fix           print the change as a diff, for `patch`; without it, the
                  change stays hidden so that you can find it

Exits as check does: 0 if the code is right, 1 if not, 2 for a usage error.";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let request = &Request::of(app, arguments)?;
    let (attempt, report) = &request.read(app)?.judge(&|attempt| request.check(attempt))?;
    app.record_look(request.problem, Shown::Clue);
    let is_right = report.verdict() == Verdict::Accepted;
    let exit_code = if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let verdict = VerdictScreen { app, request, attempt, report, since_start: None };
    let Some(case) = report.case() else {
        verdict.show(true);
        if report.remarks.iter().any(|remark| remark.concern == Concern::Time) {
            let hot_lines =
                with_progress(|| why::hot_lines_at_full_size(request.problem, attempt))?;
            show_hot_lines(app, attempt, &hot_lines);
        } else if is_right {
            app.screen.say(&format!(
                "Nothing goes wrong. For a dry run, add an input: {} why {} --input INPUT",
                app.kata, request.words
            ));
        }
        return Ok(exit_code);
    };
    verdict.show_failure();

    let wants_fix = arguments.option("--fix").is_some();
    let why = Why { app, request, attempt, wants_fix };
    if !wants_fix {
        why.show_dry_run(case, report)?;
    }
    if !is_right {
        why.point_at_the_cause(report)?;
    } else if wants_fix {
        // An input that the attempt gets right says nothing of where its fault is.
        let time_limit = request.time_limit(attempt);
        let whole = with_progress(|| {
            judge::check(request.problem, attempt, Cases::Unexplained, time_limit)
        })?;
        if whole.verdict() != Verdict::Accepted {
            why.point_at_the_cause(&whole)?;
        }
    }
    Ok(exit_code)
}

struct Why<'a> {
    app: &'a App,
    request: &'a Request,
    attempt: &'a Attempt,
    wants_fix: bool,
}

impl Why<'_> {
    fn show_dry_run(&self, case: &Case, report: &Report) -> Result<(), String> {
        let dry_run = with_progress(|| {
            why::dry_run(self.request.problem, self.attempt, case, report.leak())
        })?;
        let text = match &dry_run {
            DryRun::Steps(steps) => steps,
            DryRun::NotPython => "The dry run is for Python attempts only.",
            DryRun::InputTooLarge => {
                "This input is too large for a dry run; give a small one with --input."
            }
            DryRun::NotRecorded => {
                "There is no dry run: the attempt's steps could not be recorded."
            }
        };
        self.app.screen.line(&format!("\n{}", harmless(text)));
        Ok(())
    }

    fn point_at_the_cause(&self, failure: &Report) -> Result<(), String> {
        let Self { app, request, attempt, wants_fix } = *self;
        let hot_lines = match (failure.verdict(), failure.case()) {
            (Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded, Some(case)) => {
                with_progress(|| why::hot_lines(request.problem, attempt, case))?
            }
            _ => Vec::new(),
        };
        show_hot_lines(app, attempt, &hot_lines);
        let time_limit = request.time_limit(attempt);
        let search =
            with_progress(|| why::search_for_a_fix(request.problem, attempt, failure, time_limit))?;
        app.screen.line("");
        let fixes = FixScreen { app, request, attempt, wants_fix };
        match &search.found {
            Found::Whole(fix) => {
                fixes.show_whole(fix);
                return Ok(());
            }
            Found::Partial(partial) => fixes.show_partial(partial),
            Found::Nothing if search.tried == 0 => app.screen.say("No small change mends it."),
            Found::Nothing => app.screen.say(&format!(
                "No small change mends it, of {} tried. It may need a larger change, or several.",
                search.tried
            )),
        }
        // A listed mistake that is merely slow on the same input is a guess, and a hidden loop is not.
        if hot_lines.iter().all(|hot| hot.hidden_loop.is_none()) {
            let verdict =
                VerdictScreen { app, request, attempt, report: failure, since_start: None };
            if let Some(named) = verdict.words().named_cause() {
                app.record_look(request.problem, Shown::Method);
                app.screen.line(&format!("\n{named}\n"));
            }
        }
        app.screen.line(&format!("Next: {} show {} pattern", app.kata, request.problem.number()));
        Ok(())
    }
}

fn show_hot_lines(app: &App, attempt: &Attempt, hot_lines: &[HotLine]) {
    for hot in hot_lines {
        app.screen.line("");
        show_line(app, attempt, "Hot line", hot.line);
        app.screen.say(&in_words(hot));
    }
}

fn in_words(hot: &HotLine) -> String {
    let times = count(hot.runs as usize, "time");
    let mut text = match hot.percent {
        Some(percent) => {
            format!("While it was watched, it ran {times} and took {percent}% of the time.")
        }
        None => format!("While it was watched, its body ran {times}, more than any other."),
    };
    if let Some(code) = &hot.hidden_loop {
        let code = shorten(&harmless(code), 60);
        text += &format!(" `{code}` hides a loop: each run goes through the items one by one.");
    }
    text
}
