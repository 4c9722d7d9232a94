//! `kata why`

use std::fs;
use std::process::ExitCode;

use super::looks::Shown;
use super::render::Style;
use super::request::Request;
use super::screen::quoted_path;
use super::verdict::VerdictScreen;
use super::waiting::with_progress;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{self, Attempt, Cases, Report};
use crate::kata::problem::{Case, Verdict};
use crate::kata::text::{harmless, shorten};
use crate::kata::why::{self, DryRun, Edit, Search};

pub const HELP: &str = "\
Usage: {kata} why [PROBLEM [FILE]] [--input INPUT] [--fix] [--time-limit SECONDS]

Shows where your own code goes wrong: a dry run of your Python on the smallest
failing input, and the line to look at if there is evidence for one. With no
problem it takes the attempt last started. Your file is never changed.

  --input INPUT   dry-run this input instead, right or wrong
  --fix           print the change as a diff, for `patch`; without it, the
                  change stays hidden so that you can find it

Exits as check does: 0 if the code is right, 1 if not, 2 for a usage error.";

/// A search for speed tries only a few edits. One that tried more was for an endless loop.
const MOST_EDITS_FOR_SPEED: usize = 20;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let request = &Request::of(app, arguments)?;
    let (attempt, report) = &request.read(app)?.judge(&|attempt| request.check(attempt))?;
    app.record_look(request.problem, Shown::Clue);
    let is_right = report.verdict() == Verdict::Accepted;
    let exit_code = if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let verdict = VerdictScreen { app, request, attempt, report, since_start: None };
    let Some(case) = report.case() else {
        verdict.show(true);
        if is_right {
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
        let time_limit = self.request.time_limit(self.attempt);
        let search = with_progress(|| {
            why::search_for_a_fix(self.request.problem, self.attempt, failure, time_limit)
        })?;
        self.app.screen.line("");
        match &search.fix {
            Some(fix) => self.show_line(fix),
            None => self.show_no_fix(&search, failure),
        }
        Ok(())
    }

    fn show_line(&self, fix: &Edit) {
        let screen = &self.app.screen;
        let label = screen.renderer.paint(Style::Bold, &format!("Look at line {}:", fix.line));
        screen.line(&format!("{label}   {}", shorten(&harmless(self.attempt.line(fix.line)), 60)));
        let found = if fix.is_addition() {
            "Something is missing next to it: one addition passes every case"
        } else {
            "One change there passes every case"
        };
        if !self.wants_fix {
            screen.line(&format!("{found}. To see it:\n  {}", self.fix_command()));
            return;
        }
        self.app.record_look(self.request.problem, Shown::Method);
        screen.line(&format!("{found}:\n"));
        match self.patch(fix) {
            Some(patch) => screen.write(&patch),
            None => self.show_for_editing_by_hand(fix),
        }
    }

    fn fix_command(&self) -> String {
        format!("{} why {} --fix", self.app.kata, self.request.words)
    }

    /// The diff and the command that applies it, if `patch` can do so.
    fn patch(&self, fix: &Edit) -> Option<String> {
        let path = &self.request.path;
        // `patch` refuses a link.
        let file = if path.is_symlink() { path.canonicalize().ok()? } else { path.clone() };
        let saved = fs::read_to_string(&file).ok()?;
        let name = harmless(&file.to_string_lossy());
        let diff = why::unified_diff(fix, self.attempt, &name, &saved)?;
        let binary = if saved.contains('\r') { "--binary " } else { "" };
        let command = format!("{} | patch {binary}{}", self.fix_command(), quoted_path(&file));
        Some(format!("{diff}\nTo apply it: {command}\n"))
    }

    /// This must not look like a diff, in case it is given to `patch` all the same.
    fn show_for_editing_by_hand(&self, fix: &Edit) {
        let screen = &self.app.screen;
        let first = fix.old.start + 1;
        let lines = match fix.old.len() {
            0 | 1 => format!("line {first}"),
            _ => format!("lines {first} to {}", fix.old.end),
        };
        if fix.is_addition() {
            screen.line(&format!("Add this after line {}:", fix.old.start));
        } else if fix.new.is_empty() {
            screen.line(&format!("Delete {lines}."));
        } else {
            screen.line(&format!("Replace {lines} with:"));
        }
        for line in &fix.new {
            screen.line(&harmless(&format!("{}{line}", self.attempt.margin)));
        }
        screen.line("");
        screen.say(
            "The file is saved in a form that no diff applies to. Make the change by hand, or \
             save the file as UTF-8 with ordinary line endings and run this again.",
        );
    }

    fn show_no_fix(&self, search: &Search, report: &Report) {
        let Self { app, request, attempt, .. } = *self;
        let verdict = VerdictScreen { app, request, attempt, report, since_start: None };
        let named = verdict.words().named_cause();
        let tried = search.tried;
        let is_too_slow =
            report.verdict() == Verdict::TimeLimitExceeded && tried < MOST_EDITS_FOR_SPEED;
        let conclusion = if search.is_cut_short {
            format!(", of the {tried} that there was time to try.")
        } else if named.is_some() {
            format!(", of {tried} tried.")
        } else if is_too_slow {
            ": the approach is too slow for the largest inputs.".into()
        } else {
            format!(
                ", of {tried} tried. That suggests that the approach is at fault, or that there \
                 is more than one slip."
            )
        };
        app.screen.say(&format!("No small change mends it{conclusion}"));
        if let Some(named) = named {
            app.record_look(request.problem, Shown::Method);
            app.screen.line(&format!("\n{named}\n"));
        }
        app.screen.line(&format!("Next: {} show {} pattern", app.kata, request.problem.number()));
    }
}
