//! `kata note`

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

use super::looks::Shown;
use super::screen::shown;
use super::{App, Arguments, Outcome};
use crate::kata::home::Home;
use crate::kata::review::id::ProblemId;
use crate::kata::shelf::copies::Shelf;
use crate::kata::text::{harmless, is_invisible};

pub const HELP: &str = "\
Usage: {kata} note PROBLEM [LESSON]

Keeps a lesson of one line in your own note on the problem. It is then in `show`,
on a card and on your sheet, as you wrote it. With no LESSON, it opens that note
in $EDITOR. A problem that is not here is named by its LeetCode number.

  {kata} note 174 '忘了 dp[0]=0'

The note is $KATA_HOME/notes/lc0174.lessons.md, which `add` never replaces.
A lesson has at most 500 characters.";

const MAX_CHARACTERS: usize = 500;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let (name, words) = arguments.problem_and(usize::MAX)?;
    let id = app.any_problem(name)?;
    let home = Home::from_environment()?;
    if words.is_empty() {
        return edit(app, Shelf(&home), id);
    }
    let lesson = on_one_line(&words.join(" "));
    let length = lesson.chars().count();
    let way_to_edit = format!("run: {} note {}", app.kata, id.0);
    if lesson.chars().all(|letter| letter == ' ' || is_invisible(letter)) {
        return Err(format!("the lesson is empty; write it after the problem, or {way_to_edit}"));
    }
    if length > MAX_CHARACTERS {
        return Err(format!(
            "the lesson has {length} characters, and the most is {MAX_CHARACTERS}, so it was not \
             kept; shorten it, or to write it in your editor, {way_to_edit}"
        ));
    }

    let shelf = Shelf(&home);
    let title = app.title_of(id);
    shelf.write_lesson(id, &title, Some(&harmless(&lesson)))?;
    app.screen.say(&format!("Noted on {title}:"));
    app.screen.indented(&lesson);
    app.screen.line(&format!("Kept in {}", shown(&shelf.lessons_on(id))));
    app.screen.line(&format!("It is on your sheet: {} sheet {}", app.kata, id.0));
    Ok(ExitCode::SUCCESS)
}

fn on_one_line(text: &str) -> String {
    let lines = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).map(str::trim);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

fn edit(app: &App, shelf: Shelf, id: ProblemId) -> Outcome {
    let path = shelf.lessons_on(id);
    let mut editors = ["EDITOR", "VISUAL"].into_iter().filter_map(|name| env::var(name).ok());
    let Some(editor) = editors.find(|editor| !editor.trim().is_empty()) else {
        return Err(format!(
            "EDITOR is not set, so there is nothing to open {} with; set it, as in EDITOR=nano, \
             or run: {} note {} 'the lesson'",
            shown(&path),
            app.kata,
            id.0
        ));
    };
    if let Some(problem) = app.catalog.by_id(id).filter(|_| path.exists()) {
        app.record_look(problem, Shown::Clue);
    }
    shelf.write_lesson(id, &app.title_of(id), None)?;

    // No program takes a full path for an option.
    let full_path = std::path::absolute(&path).unwrap_or(path.clone());
    let failure = match editor_command(&editor).arg(full_path).status() {
        Ok(status) if status.success() => None,
        Ok(status) => Some(status.to_string()),
        Err(why) => Some(why.to_string()),
    };
    if let Some(why) = failure {
        return Err(format!(
            "the editor `{editor}` failed ({why}); check EDITOR. What was saved is in {}",
            shown(&path)
        ));
    }
    app.screen.line(&format!("Your note: {}", shown(&path)));
    for other in shelf.paths_numbered(id.0)?.into_iter().filter(|other| *other != path) {
        app.screen.line(&format!("One that you added: {}", shown(&other)));
    }
    Ok(ExitCode::SUCCESS)
}

/// It may have arguments and quotes, as in `code --wait`, so a shell reads it.
fn editor_command(editor: &str) -> Command {
    if Path::new(editor).is_absolute() && Path::new(editor).is_file() {
        return Command::new(editor);
    }
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    if cfg!(windows) {
        command.arg("/C").args(editor.split_whitespace());
    } else {
        command.args(["-c", &format!("{editor} \"$1\""), "sh"]);
    }
    command
}
