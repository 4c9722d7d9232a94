//! The table of commands, and the way from the program's arguments to one of them.

use std::cell::{Cell, OnceCell};
use std::process::ExitCode;

use super::arguments::Arguments;
use super::lookup::Catalog;
use super::screen::Screen;
use super::{App, Outcome};
use super::{
    add, author, check, explain, export, help, hint, list, log, mock, note, review, sheet, show,
    start, stats, trace, why,
};
use crate::kata::problem::{Problem, spawn_deep};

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
    Command { name: "explain", options: &["--lang="], run: explain::run, help: explain::HELP },
    Command { name: "note", options: &[], run: note::run, help: note::HELP },
    Command { name: "log", options: &[], run: log::run, help: log::HELP },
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
    let app = App {
        catalog: Catalog(problems),
        screen: Screen::new(),
        kata: if is_under_cargo { "cargo kata" } else { "kata" },
        language: Cell::new(None),
        own_notes: OnceCell::new(),
    };
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let outcome = dispatch(&app, &words).and_then(|code| app.screen.finish().map(|()| code));
    outcome.unwrap_or_else(|why| {
        app.screen.complain("error", &why);
        ExitCode::from(2)
    })
}

fn dispatch(app: &App, words: &[String]) -> Outcome {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let text = match words[..] {
        [] | ["help" | "--help" | "-h"] => help::OVERVIEW.to_string(),
        ["--version" | "-V"] => format!("kata {}", env!("CARGO_PKG_VERSION")),
        ["help" | "--help" | "-h", name, ..] => find(app, name)?.help.to_string() + help::FOOTER,
        [name, ref rest @ ..] if rest.contains(&"--help") || rest.contains(&"-h") => {
            find(app, name)?.help.to_string() + help::FOOTER
        }
        [name, ref rest @ ..] => {
            let command = find(app, name)?;
            let way_to_help = format!("{} {name} --help", app.kata);
            let arguments = Arguments::parse(rest, command.options, way_to_help)?;
            if command.options.contains(&"--lang=") {
                app.language.set(arguments.language()?);
            }
            return (command.run)(app, &arguments);
        }
    };
    app.screen.line(&text.replace("{kata}", app.kata));
    Ok(ExitCode::SUCCESS)
}

fn find(app: &App, name: &str) -> Result<&'static Command, String> {
    COMMANDS.iter().find(|command| command.name == name).ok_or_else(|| {
        let names: Vec<&str> = COMMANDS.iter().map(|command| command.name).collect();
        let names = names.join(", ");
        format!("there is no command `{name}`; the commands are {names}; run: {} --help", app.kata)
    })
}
