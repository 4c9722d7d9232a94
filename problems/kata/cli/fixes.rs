//! How `kata why` shows a fix: its lines, and on request its changes.

use std::fs;

use super::App;
use super::looks::Shown;
use super::render::Style;
use super::request::Request;
use super::screen::quoted_path;
use super::verdict::VerdictScreen;
use crate::kata::judge::Attempt;
use crate::kata::judge::report::Symptom;
use crate::kata::problem::picture;
use crate::kata::text::{count, harmless, shorten};
use crate::kata::why::{self, Change, Fix, Partial, Place};

pub struct FixScreen<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub attempt: &'a Attempt,
    /// Without this the changes stay hidden, so that the learner can find them.
    pub wants_fix: bool,
}

pub fn show_line(app: &App, attempt: &Attempt, label: &str, line: usize) {
    let label = app.screen.renderer.paint(Style::Bold, &format!("{label} {line}:"));
    app.screen.line(&format!("{label}   {}", shorten(&harmless(attempt.line(line)), 60)));
}

impl FixScreen<'_> {
    pub fn show_whole(&self, fix: &Fix) {
        let screen = &self.app.screen;
        let places = fix.places();
        self.show_places("Look at line", &places);
        let found = match &places[..] {
            [Place { is_addition: true, .. }] => {
                "Something is missing next to it: one addition passes every case".into()
            }
            [Place { lines, .. }] if lines.len() == 1 => {
                "One change there passes every case".into()
            }
            [_] => "With those lines changed, it passes every case".into(),
            _ => format!("{} changes there pass every case together", places.len()),
        };
        if !self.wants_fix {
            screen.line(&format!("{found}. To see the fix:\n  {}", self.fix_command()));
            return;
        }
        self.app.record_look(self.request.problem, Shown::Method);
        screen.line(&format!("{found}:\n"));
        match self.patch(fix) {
            Some(patch) => screen.write(&patch),
            None => {
                self.show_for_editing_by_hand(fix);
                screen.say(
                    "The file is saved in a form that no diff applies to. Make the change by \
                     hand, or save the file as UTF-8 with ordinary line endings and run this again.",
                );
            }
        }
    }

    pub fn show_partial(&self, partial: &Partial) {
        let Self { app, request, .. } = *self;
        let Partial { fix, failing, mended, escaped, report } = partial;
        let places = fix.places();
        self.show_places("Part of it may be on line", &places);
        let adds_code = places.iter().any(|place| place.is_addition);
        let change = if adds_code { "A change there or next to it" } else { "A change there" };
        let effect = if mended >= escaped {
            format!("mends {mended} of the {} that were tried", count(*failing, "failing case"))
        } else {
            format!("gets past the crash on {}", count(*escaped, "case"))
        };
        app.screen.say(&format!("{change} {effect}, and breaks none. It is no whole fix."));
        if let Some(failure) = report.failure() {
            let still = match &failure.symptom {
                // This check had less time than a real one, so its verdict is not known.
                Symptom::Time(_) => "is slow or endless on".into(),
                Symptom::Wrong(_) => "gives a wrong answer to".into(),
                Symptom::Crash(fault) | Symptom::Abort(fault) => {
                    format!("stops with `{}` on", shorten(&harmless(&fault.message), 100))
                }
                _ => "fails on".to_string(),
            };
            let case = picture::of_case(request.problem, &failure.case, failure.symptom.answer());
            app.screen.say(&format!("With that change, it still {still} this:"));
            app.screen.line(&format!("\n{case}\n"));
        }
        let attempt = &fix.attempt;
        let verdict = VerdictScreen { app, request, attempt, report, since_start: None };
        // Code that was added is a guess, so a mistake that shows with it may not be the learner's.
        if !adds_code && let Some(named) = verdict.words().named_cause() {
            app.record_look(request.problem, Shown::Method);
            app.screen.line(&format!("{named}\n"));
        }
        if self.wants_fix {
            app.record_look(request.problem, Shown::Method);
            self.show_for_editing_by_hand(fix);
        } else {
            app.screen.line(&format!("To see the change: {}", self.fix_command()));
        }
    }

    fn show_places(&self, label: &str, places: &[Place]) {
        let mut shown = Vec::new();
        for place in places {
            for &line in &place.lines {
                if !shown.contains(&line) {
                    shown.push(line);
                    show_line(self.app, self.attempt, label, line);
                }
            }
            if let Some(reason) = &place.reason {
                self.app.screen.say(&harmless(reason));
            }
        }
    }

    fn fix_command(&self) -> String {
        format!("{} why {} --fix", self.app.kata, self.request.words)
    }

    /// The diff and the command that applies it, if `patch` can do so.
    fn patch(&self, fix: &Fix) -> Option<String> {
        let path = &self.request.path;
        // `patch` refuses a link.
        let file = if path.is_symlink() { path.canonicalize().ok()? } else { path.clone() };
        let saved = fs::read_to_string(&file).ok()?;
        let name = harmless(&file.to_string_lossy());
        let diff = why::unified_diff(&fix.attempt, self.attempt, &name, &saved)?;
        let binary = if saved.contains('\r') { "--binary " } else { "" };
        let command = format!("{} | patch {binary}{}", self.fix_command(), quoted_path(&file));
        Some(format!("{diff}\nTo apply it: {command}\n"))
    }

    /// This must not look like a diff, in case it is given to `patch` all the same.
    fn show_for_editing_by_hand(&self, fix: &Fix) {
        let screen = &self.app.screen;
        for Change { old, new } in why::changes(self.attempt, &fix.attempt) {
            let first = old.start + 1;
            let lines = match old.len() {
                0 | 1 => format!("line {first}"),
                _ => format!("lines {first} to {}", old.end),
            };
            if old.is_empty() {
                screen.line(&format!("Add this after line {}:", old.start));
            } else if new.is_empty() {
                screen.line(&format!("Delete {lines}."));
            } else {
                screen.line(&format!("Replace {lines} with:"));
            }
            for line in new {
                screen.line(&harmless(&format!("{}{line}", self.attempt.margin)));
            }
        }
        screen.line("");
    }
}
