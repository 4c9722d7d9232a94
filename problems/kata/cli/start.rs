//! `kata start`

use std::process::ExitCode;

use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::home::Home;
use crate::kata::judge::Toolchain;
use crate::kata::note::Note;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::time::Clock;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let problem = app.problem(arguments.problem_and(0)?.0)?;
    let toolchain =
        if arguments.option("--python").is_some() { Toolchain::Python } else { Toolchain::Rust };
    let now = Clock::from_environment()?.now();
    // The log goes first: if it is refused, no attempt has been moved.
    let kind =
        Kind::Start { problem: problem.id().into(), extension: toolchain.extension().into() };
    app.history()?.0.append(&Event { at: now, kind })?;
    let started = Home::from_environment()?.start(problem, toolchain, now)?;

    let (screen, note) = (&app.screen, Note::parse(problem.note));
    screen.styled(Style::Bold, &format!("{}\n", note.title()));
    screen.blocks(note.statement(), None);
    screen.styled(
        Style::Bold,
        "\nBefore you type, say aloud: state, base case, transition, return value.",
    );
    screen.line("動手之前先說出：狀態、初始條件、轉移、回傳值。\n");
    for path in started.archived {
        screen.line(&format!("Archived: {}", path.display()));
    }
    screen.line(&format!("Edit: {}", started.attempt.display()));
    screen.line(&format!("The clock is running. Next: {} check {}", app.kata, problem.number()));
    Ok(ExitCode::SUCCESS)
}
