//! `kata start`

use std::process::ExitCode;

use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::home::Home;
use crate::kata::judge::Toolchain;
use crate::kata::note::{Language, Note};
use crate::kata::review::cards::ask;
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
    let (screen, note) = (&app.screen, Note::parse(problem.note()));
    let prompts = note.prompts();
    let [english, chinese] = [Language::English, Language::Chinese]
        .map(|language| prompts.iter().map(|prompt| language.half(prompt)).collect::<Vec<_>>());
    let started = Home::from_environment()?.start(problem, toolchain, &english, now)?;

    screen.styled(Style::Bold, &format!("{}\n", note.title_or(problem.module)));
    let question = ask(
        &format!("Before you type, say aloud: {}.", english.join(", ").to_lowercase()),
        &format!("動手之前先說出：{}。", chinese.join("、")),
    );
    screen.blocks(&[note.statement(), &question].concat(), None);
    screen.line("");
    for path in started.archived {
        screen.line(&format!("Archived: {}", path.display()));
    }
    screen.line(&format!("Edit: {}", started.attempt.display()));
    screen.line(&format!("The clock is running. Next: {} check {}", app.kata, problem.number()));
    Ok(ExitCode::SUCCESS)
}
