//! `kata sheet`

use std::path::Path;
use std::process::ExitCode;

use super::lookup::{chapters_like, find_focus, is_a_part};
use super::output::Output;
use super::render::{Renderer, Style};
use super::{App, Arguments, Outcome};
use crate::kata::note::Language;
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::review::focus::{Focus, Selection};
use crate::kata::review::schedule::Planner;
use crate::kata::review::sheet::content::{Author, Choice};
use crate::kata::review::sheet::model::{Line, Piece, Sheet};
use crate::kata::review::sheet::{html, markdown};
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::text::{count, harmless, wrap};

pub const HELP: &str = "\
Usage: {kata} sheet [PROBLEM|CHAPTER...] [--output FILE] [--lang en|zh]

Your last read before an interview. Each problem has its five Review lines, the
mistakes that you made there with the input that proves each, and the key lines
of your own note. With no names it has the problems that you have met, weakest
first, or the Blind 75 if you have met none.

  --output FILE   write sheet.md, or sheet.html for a phone or a printer
  --lang en|zh    one language only (default: both, or $KATA_LANG)

  {kata} sheet trees 174 --output sheet.html";

/// A kind of file that a sheet can be written as.
struct Format {
    write: fn(&Sheet) -> String,
    is_ours: fn(&str) -> bool,
}

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let file = match arguments.option("--output").filter(|&name| name != "-") {
        Some(name) => Some((name, format_of(name, arguments)?)),
        None => None,
    };
    let (log, history) = app.history()?;
    let subjects = app.subjects(&history);
    let today = Clock::from_environment()?.now().day();
    let planner = Planner { history: &history, subjects: &subjects, today };
    let (chosen, choice) = if arguments.words.is_empty() {
        usual(&planner)
    } else {
        (named(app, &planner, &arguments.words)?, Choice::Named)
    };
    let author = Author { planner, own_notes: app.own_notes(), language: app.language.get() };
    let sheet = author.sheet(&chosen, choice);

    let in_mock = chosen.iter().filter(|subject| planner.is_in_open_mock(subject));
    app.record_looks(&log, &history, in_mock.map(|subject| subject.id));
    let Some((name, format)) = file else {
        // An attempt that was left on an earlier day will be started afresh.
        let mut in_hand = chosen.clone();
        in_hand.retain(|one| planner.is_open_today(one) && !planner.is_in_open_mock(one));
        app.record_looks(&log, &history, in_hand.iter().map(|subject| subject.id));
        app.screen.page(&for_a_terminal(&sheet, &app.screen.renderer));
        return Ok(ExitCode::SUCCESS);
    };
    app.require_every_own_note()?;
    Output { name, noun: "sheet", is_ours: format.is_ours }.write(&(format.write)(&sheet))?;
    if let Choice::Blind75 = choice {
        app.screen.say(&sheet.introduction[0]);
    }
    app.screen.line(&format!("Wrote {} to {}", count(chosen.len(), "problem"), harmless(name)));
    Ok(ExitCode::SUCCESS)
}

fn format_of(name: &str, arguments: &Arguments) -> Result<Format, String> {
    let extension = Path::new(name).extension().unwrap_or_default();
    match extension.to_string_lossy().to_lowercase().as_str() {
        "md" | "markdown" => Ok(Format { write: markdown::write, is_ours: markdown::is_sheet }),
        "html" | "htm" => Ok(Format { write: html::write, is_ours: html::is_sheet }),
        _ => Err(arguments
            .misuse(&format!("a sheet's file ends in .md or .html, and `{name}` does not"))),
    }
}

/// The problem of an open mock is left off, since the sheet would answer it.
fn usual<'a>(planner: &Planner<'a>) -> (Vec<&'a Subject>, Choice) {
    let mut met = in_order(planner, &Focus::default());
    met.retain(|subject| planner.is_met(subject) && !planner.is_in_open_mock(subject));
    if !met.is_empty() {
        return (met, Choice::Met);
    }
    let mut blind_75 =
        in_order(planner, &Focus { chapters: Vec::new(), selection: Selection::Blind75 });
    blind_75.retain(|subject| !planner.is_in_open_mock(subject));
    (blind_75, Choice::Blind75)
}

/// Each problem once, in the order of the names.
fn named<'a>(
    app: &App,
    planner: &Planner<'a>,
    arguments: &[String],
) -> Result<Vec<&'a Subject>, String> {
    let words = arguments.iter().flat_map(|word| word.split([',', '，', '、']));
    let words: Vec<&str> = words.filter(|word| !word.trim().is_empty()).collect();
    let mut chosen: Vec<&Subject> = Vec::new();
    let mut rest = &words[..];
    while let Some(&first) = rest.first() {
        // A chapter's name may be several words, such as `linked lists`.
        let length = (2..=rest.len().min(4)).rfind(|&n| is_a_part(&rest[..n].concat()));
        let (name, after) = rest.split_at(length.unwrap_or(1));
        let found = match app.subject_id(first) {
            Ok(id) if length.is_none() => {
                planner.subjects.iter().filter(|it| it.id == id).collect()
            }
            Err(why)
                if length.is_none() && !is_a_part(first) && chapters_like(first).is_empty() =>
            {
                return Err(why);
            }
            _ => in_order(planner, &find_focus(&name.concat())?),
        };
        for subject in found {
            if chosen.iter().all(|earlier| earlier.id != subject.id) {
                chosen.push(subject);
            }
        }
        rest = after;
    }
    if chosen.is_empty() {
        return Err(format!("that names no problem; see them all: {} list", app.kata));
    }
    Ok(chosen)
}

/// Those that were met, the weakest first, then the others in the order of study.
fn in_order<'a>(planner: &Planner<'a>, focus: &Focus) -> Vec<&'a Subject> {
    let covered = planner.subjects.iter().filter(|subject| focus.covers(subject));
    let (mut met, mut others): (Vec<&Subject>, Vec<&Subject>) =
        covered.partition(|subject| planner.is_met(subject));
    met.sort_by_cached_key(|subject| planner.mastery(subject));
    others.sort_by_key(|subject| {
        let chapter = CHAPTERS.iter().position(|chapter| subject.chapter == Some(chapter));
        (chapter, subject.study_rank)
    });
    [met, others].concat()
}

fn for_a_terminal(sheet: &Sheet, renderer: &Renderer) -> String {
    let mut lines = vec![renderer.paint(Style::Bold, &sheet.title)];
    for paragraph in &sheet.introduction {
        lines.extend(wrap(paragraph, renderer.columns));
    }
    for entry in &sheet.entries {
        lines.push(String::new());
        for part in wrap(&entry.title, renderer.columns) {
            lines.push(renderer.paint(Style::Bold, &part));
        }
        let style = if entry.is_failed { Style::Red } else { Style::Dim };
        for part in wrap(&entry.standing, renderer.columns).iter().filter(|it| !it.is_empty()) {
            lines.push(renderer.paint(style, part));
        }
        for line in entry.question.iter().chain(&entry.answer) {
            lines.push(terminal_line(line, renderer));
        }
    }
    lines.join("\n")
}

fn terminal_line(line: &Line, renderer: &Renderer) -> String {
    let text: String = line.pieces.iter().map(Piece::text).collect();
    let gap = if line.language == Language::English { " " } else { "" };
    let parts = wrap(&format!("{}{gap}{text}", line.label), renderer.columns - 4);
    let style = if line.is_theirs { Style::Yellow } else { Style::Cyan };
    let wrapped = format!("  {}", parts.join("\n    "));
    wrapped.replacen(&line.label, &renderer.paint(style, &line.label), 1)
}
