//! The commands. This is the only part that prints.

mod add;
mod agenda;
mod arguments;
mod author;
mod check;
pub mod commands;
mod dictation;
mod explain;
mod export;
mod fixes;
mod help;
mod hint;
mod list;
mod listener;
mod log;
mod looks;
mod lookup;
mod mock;
mod mock_summary;
mod note;
mod output;
mod pager;
mod prompt;
mod record;
mod render;
mod request;
mod review;
mod screen;
mod sheet;
mod show;
mod sitting;
mod start;
mod stats;
mod subjects;
mod submission;
mod technique;
mod trace;
mod typing;
mod verdict;
mod waiting;
mod why;

use std::cell::{Cell, OnceCell};
use std::process::ExitCode;

use super::home::Home;
use super::note::Language;
use super::note::own::OwnNote;
use super::review::history::History;
use super::review::log::Log;
use super::review::time::Clock;
use super::text::abridge;
use arguments::Arguments;
use lookup::Catalog;
use screen::Screen;

/// An error is a usage or set-up error, which exits 2.
type Outcome = Result<ExitCode, String>;

#[derive(Default)]
struct OwnNotes {
    notes: Vec<OwnNote>,
    /// Whether something that the learner wrote could not be read.
    is_incomplete: bool,
}

struct App {
    catalog: Catalog,
    screen: Screen,
    /// How the learner runs us: `kata` or `cargo kata`.
    kata: &'static str,
    /// The one language to print notes in, or `None` for both.
    language: Cell<Option<Language>>,
    own_notes: OnceCell<OwnNotes>,
}

impl App {
    /// The log and what it adds up to. Damaged lines are reported here.
    fn history(&self) -> Result<(Log, History), String> {
        let log = Home::from_environment()?.log();
        let contents = log.read(Clock::from_environment()?.now())?;
        for (lines, fault) in
            [(&contents.damaged, "cannot read"), (&contents.future, "a future date is on")]
        {
            if !lines.is_empty() {
                let noun = if lines.len() == 1 { "line" } else { "lines" };
                let place = format!("{noun} {} of {}", abridge(lines), log.0.display());
                let advice = "kept and skipped. Mend it, or start it with # to hide this.";
                self.screen.complain("warning", &format!("{fault} {place}; {advice}"));
            }
        }
        Ok((log, History::of(contents.events)))
    }
}
