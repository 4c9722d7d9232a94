//! `kata hint`

use std::process::ExitCode;

use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::note::{Bilingual, Block, Note};
use crate::kata::review::event::{HINT_NUMBERS, Kind};
use crate::kata::review::id::ProblemId;
use crate::kata::review::time::Clock;

pub const HELP: &str = "\
Usage: {kata} hint [PROBLEM] [--lang en|zh]

Gives the next hint, from a nudge to the method, and never any code. With no
PROBLEM it takes the attempt last started. A solve that needed a hint is not a
first try, and comes back sooner.

  --lang en|zh   one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(1)?;
    let App { screen, kata, .. } = app;
    let (log, history) = app.history()?;
    let problem = app.named_or_last_started(arguments, &history)?;
    let id = ProblemId::of(problem);
    let number = problem.number();
    let note = Note::parse(problem.note());
    let title = note.title_or(problem.module);
    let mut hints = note.hints();
    hints.truncate(*HINT_NUMBERS.end());
    if hints.is_empty() {
        return Err(format!(
            "the note on {title} has no hints; to read it, run: {kata} show {number}"
        ));
    }

    let given = history.hints_given(id);
    let Some(hint) = hints.get(given) else {
        screen.styled(Style::Bold, &format!("No more hints · {title}\n"));
        let all: Vec<Block> = (1..).zip(&hints).map(|(place, hint)| item(place, hint)).collect();
        screen.blocks(&all, app.language.get());
        screen.line(&format!("\nRead the note: {kata} show {number}"));
        return Ok(ExitCode::SUCCESS);
    };
    let place = given + 1;
    log.append(Clock::from_environment()?.now(), &[Kind::Hint { problem: id, number: place }])?;
    screen.styled(Style::Bold, &format!("Hint {place} of {} · {title}\n", hints.len()));
    screen.blocks(&[item(place, hint)], app.language.get());
    if place < hints.len() {
        screen.line(&format!("\nStill stuck: {kata} hint {number}"));
    } else {
        screen.line(&format!("\nStill stuck: {kata} show {number}"));
    }
    Ok(ExitCode::SUCCESS)
}

fn item(place: usize, hint: &Bilingual) -> Block {
    Block::Item(format!("{place}."), hint.to_string())
}
