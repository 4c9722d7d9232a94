//! The commands. This is the only part that prints.

mod add;
mod agenda;
mod arguments;
mod author;
mod check;
mod export;
mod help;
mod hint;
mod list;
mod lookup;
mod mock;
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
mod trace;
mod verdict;
mod waiting;
mod why;

use std::cell::{Cell, OnceCell};
use std::process::ExitCode;

use super::home::Home;
use super::note::Language;
use super::problem::{Problem, spawn_deep};
use super::review::history::History;
use super::review::log::Log;
use super::review::time::Clock;
use super::text::abridge;
use arguments::Arguments;
use lookup::Catalog;
use screen::Screen;
use subjects::OwnNotes;

/// An error is a usage or set-up error, which exits 2.
type Outcome = Result<ExitCode, String>;

struct Command {
    name: &'static str,
    /// Options that take a value end in `=`.
    options: &'static [&'static str],
    run: fn(&App, &Arguments) -> Outcome,
    help: &'static str,
}

const COMMANDS: &[Command] = &[
    Command {
        name: "start",
        options: &["--python", "--rust", "--lang="],
        run: start::run,
        help: start::HELP,
    },
    Command {
        name: "check",
        options: &["--input=", "--time-limit=", "--watch", "--no-log", "--lang="],
        run: check::run,
        help: check::HELP,
    },
    Command {
        name: "why",
        options: &["--input=", "--time-limit=", "--fix", "--lang="],
        run: why::run,
        help: why::HELP,
    },
    Command { name: "hint", options: &["--lang="], run: hint::run, help: hint::HELP },
    Command { name: "list", options: &["--lang="], run: list::run, help: list::HELP },
    Command { name: "show", options: &["--lang="], run: show::run, help: show::HELP },
    Command {
        name: "sheet",
        options: &["--output=", "--lang="],
        run: sheet::run,
        help: sheet::HELP,
    },
    Command { name: "trace", options: &[], run: trace::run, help: help::TRACE },
    Command {
        name: "review",
        options: &["--list", "--interview=", "--minutes=", "--focus=", "--lang="],
        run: review::run,
        help: review::HELP,
    },
    Command {
        name: "export",
        options: &["--output=", "--studied", "--lang="],
        run: export::run,
        help: export::HELP,
    },
    Command {
        name: "add",
        options: &["--check", "--no-check", "--replace"],
        run: add::run,
        help: add::HELP,
    },
    Command {
        name: "mock",
        options: &["--python", "--rust", "--end", "--lang="],
        run: mock::run,
        help: mock::HELP,
    },
    Command { name: "stats", options: &["--lang="], run: stats::run, help: stats::HELP },
    Command { name: "new", options: &[], run: author::new, help: author::NEW_HELP },
    Command { name: "sync", options: &[], run: author::sync, help: author::SYNC_HELP },
];

struct App {
    catalog: Catalog,
    screen: Screen,
    /// How the learner runs us: `kata` or `cargo kata`.
    kata: &'static str,
    /// The one language to print notes in, or `None` for both.
    language: Cell<Option<Language>>,
    own_notes: OnceCell<OwnNotes>,
}

pub fn run(problems: &'static [Problem]) -> ExitCode {
    match spawn_deep(move || run_here(problems)) {
        Ok(running) => running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => run_here(problems),
    }
}

fn run_here(problems: &'static [Problem]) -> ExitCode {
    // `cargo run` tells a program which package it is.
    let is_under_cargo =
        std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    let kata = if is_under_cargo { "cargo kata" } else { "kata" };
    let app = App {
        catalog: Catalog(problems),
        screen: Screen::new(),
        kata,
        language: Cell::new(None),
        own_notes: OnceCell::new(),
    };
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let outcome = app.dispatch(&words).and_then(|code| app.screen.finish().map(|()| code));
    outcome.unwrap_or_else(|why| {
        app.screen.complain("error", &why);
        ExitCode::from(2)
    })
}

impl App {
    fn dispatch(&self, words: &[String]) -> Outcome {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let text = match words[..] {
            [] | ["help" | "--help" | "-h"] => help::OVERVIEW.to_string(),
            ["--version" | "-V"] => format!("kata {}", env!("CARGO_PKG_VERSION")),
            ["help" | "--help" | "-h", name, ..] => {
                self.command(name)?.help.to_string() + help::FOOTER
            }
            [name, ref rest @ ..] if rest.contains(&"--help") || rest.contains(&"-h") => {
                self.command(name)?.help.to_string() + help::FOOTER
            }
            [name, ref rest @ ..] => {
                let command = self.command(name)?;
                let arguments = Arguments::parse(
                    rest,
                    command.options,
                    format!("{} {name} --help", self.kata),
                )?;
                if command.options.contains(&"--lang=") {
                    self.language.set(arguments.language()?);
                }
                return (command.run)(self, &arguments);
            }
        };
        self.screen.line(&text.replace("{kata}", self.kata));
        Ok(ExitCode::SUCCESS)
    }

    fn command(&self, name: &str) -> Result<&'static Command, String> {
        COMMANDS.iter().find(|command| command.name == name).ok_or_else(|| {
            let names = COMMANDS.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
            format!(
                "there is no command `{name}`; the commands are {names}; run: {} --help",
                self.kata
            )
        })
    }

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
