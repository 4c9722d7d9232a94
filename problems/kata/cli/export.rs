//! `kata export`

use std::fs::{self, File};
use std::path::Path;
use std::process::ExitCode;

use super::{App, Arguments, Outcome};
use crate::kata::encoding::read_text;
use crate::kata::home::with_home_folder;
use crate::kata::review::anki;
use crate::kata::text::count;

pub const HELP: &str = "\
Usage: {kata} export anki [--output FILE] [--lang en|zh]

Writes every card, yours included, as a deck for Anki's File > Import. The note
type must be Basic, which a Traditional Chinese Anki calls 基本型. Importing
again updates the cards in place. Grades given in Anki stay in Anki.

  --output FILE   write UTF-8 to FILE, where some shells' > would write UTF-16
  --lang en|zh    one language only (default: both, or $KATA_LANG)";

const MAX_DECK_BYTES: usize = 256 << 20;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    if arguments.words != ["anki"] {
        return Err(format!(
            "the one export format is anki; run: {} export anki --output kata.txt",
            app.kata
        ));
    }
    let (language, subjects) = (app.language.get(), app.subjects());
    let deck = anki::deck(&subjects, language);
    let Some(name) = arguments.option("--output").filter(|&name| name != "-") else {
        app.screen.write(&deck);
        app.screen.aside(anki::ADVICE);
        return Ok(ExitCode::SUCCESS);
    };
    let path = with_home_folder(name.into()).unwrap_or(name.into());
    if holds_other_work(&path) {
        return Err(format!(
            "{name} is not a deck from kata, so it is left alone; give another name"
        ));
    }
    fs::write(&path, deck).map_err(|why| format!("cannot write {name}: {why}; check the path"))?;
    let cards = subjects.iter().map(|subject| subject.cards.len()).sum();
    app.screen.line(&format!("Wrote {} to {name}", count(cards, "card")));
    app.screen.say(anki::ADVICE);
    Ok(ExitCode::SUCCESS)
}

fn holds_other_work(path: &Path) -> bool {
    let text = || read_text(File::open(path).ok()?, MAX_DECK_BYTES).ok();
    path.is_file() && !text().is_some_and(|text| text.is_empty() || anki::is_deck(&text))
}
