//! `kata export`

use std::process::ExitCode;

use super::output::Output;
use super::{App, Arguments, Outcome};
use crate::kata::review::anki::{self, Deck};
use crate::kata::review::schedule::Planner;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::text::{count, harmless};

pub const HELP: &str = "\
Usage: {kata} export anki [--studied] [--output FILE] [--lang en|zh]

Writes every card, yours included, as a deck for Anki's File > Import. The note
type must be Basic, which a Traditional Chinese Anki calls 基本型. Importing
again updates the cards in place. Grades given in Anki stay in Anki.

  --studied       only the problems that you have met
  --output FILE   write UTF-8 to FILE, where some shells' > would write UTF-16
  --lang en|zh    one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let kata = app.kata;
    if arguments.words != ["anki"] {
        return Err(format!(
            "the one export format is anki; run: {kata} export anki --output kata.txt"
        ));
    }
    app.require_every_own_note()?;
    let history = match app.history() {
        Ok((_, history)) => history,
        Err(why) if arguments.has("--studied") => return Err(why),
        Err(why) => {
            app.screen.complain("warning", &format!("the cards get no signature: {why}"));
            Default::default()
        }
    };
    let all = app.subjects(&history);
    let mut subjects: Vec<&Subject> = all.iter().collect();
    if arguments.has("--studied") {
        let today = Clock::from_environment()?.now().day();
        let planner = Planner { history: &history, subjects: &all, today };
        subjects.retain(|subject| planner.is_met(subject));
        if subjects.is_empty() {
            return Err(format!(
                "you have met no problem yet; leave out --studied, or run: {kata} start"
            ));
        }
    }
    let deck = Deck { language: app.language.get(), toolchain: history.last_toolchain };
    let text = deck.write(&subjects);

    let Some(name) = arguments.option("--output").filter(|&name| name != "-") else {
        app.screen.write(&text);
        app.screen.aside(anki::ADVICE);
        return Ok(ExitCode::SUCCESS);
    };
    Output { name, noun: "deck", is_ours: anki::is_deck }.write(&text)?;
    let cards = subjects.iter().map(|subject| subject.cards.len()).sum();
    app.screen.line(&format!("Wrote {} to {}", count(cards, "card"), harmless(name)));
    app.screen.say(anki::ADVICE);
    Ok(ExitCode::SUCCESS)
}
