//! `kata explain`

use std::process::ExitCode;

use super::listener::Listener;
use super::render::Style;
use super::{App, Arguments, Outcome, dictation};
use crate::kata::note::{Note, is_finished};
use crate::kata::review::cards::Topic;
use crate::kata::review::id::ProblemId;
use crate::kata::review::subject::Subject;

pub const HELP: &str = "\
Usage: {kata} explain [PROBLEM] [--lang en|zh]

Shows the statement, and takes your explanation in English: typed, dictated with
your system's dictation, or piped in. On a terminal, an empty line ends it. With
no PROBLEM it takes the attempt last started.

It says which key points it heard, gives a sentence for each that it did not,
and compares with last time. It matches words and understands nothing, so it
cannot say that you are right. Your words are kept in $KATA_HOME/explanations.

  {kata} explain 174
  {kata} explain 174 < what-i-said.txt

Exits 0 whatever it heard, and 2 if the text is empty or over 10,000 characters.";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let App { screen, kata, .. } = app;
    if arguments.words.len() > 1 {
        return Err(arguments.misuse("name one problem, then type the explanation or pipe it in"));
    }
    let (log, history) = app.history()?;
    let id = match arguments.words.first() {
        Some(name) => app.any_problem(name)?,
        None => ProblemId::of(app.named_or_last_started(arguments, &history)?),
    };
    let note = Note::parse(app.catalog.by_id(id).map_or("", |problem| problem.note()));

    screen.styled(Style::Bold, &format!("{}\n", app.title_of(id)));
    let mut blocks = Subject::statement_in(&note);
    blocks.extend(Topic::Spoken.question());
    screen.blocks(&blocks, app.language.get());
    let prompt = "Type or dictate it, and end with an empty line (Ctrl-C stops):";
    let Some(text) = screen.whole_explanation(prompt)? else {
        screen.line("Stopped, and nothing was kept.");
        return Ok(ExitCode::SUCCESS);
    };
    dictation::check(&text)?;

    let listener = Listener::new(app, id, &text);
    let points = listener.points();
    if points.total() > 0 {
        app.record_looks(&log, &history, [id]);
    }
    listener.respond()?;
    let script = note.body("spoken-explanation");
    if !script.is_empty() && is_finished(script) {
        screen.line(&format!("\nCompare with our script: {kata} show {} spoken", id.0));
    }
    if !points.missed.is_empty() {
        screen.line(&format!("It only matches words. Say it again: {kata} explain {}", id.0));
    }
    Ok(ExitCode::SUCCESS)
}
