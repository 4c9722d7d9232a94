//! `kata add`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::render::Style;
use super::screen::quoted;
use super::submission::Submission;
use super::waiting::with_progress;
use super::{App, Arguments, Outcome};
use crate::kata::home::{Home, with_home_folder};
use crate::kata::judge::report::Finding;
use crate::kata::judge::{self, Cases, Verdict};
use crate::kata::note::own::OwnNote;
use crate::kata::problem::Problem;
use crate::kata::review::own_cards::card_for;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::shelf::{self, Added, Shelf};
use crate::kata::text::{abridge, count, harmless, shorten};

pub const HELP: &str = "\
Usage: {kata} add PATH... [--no-check]

Takes in your own notes, or folders of them, as they are written: Markdown or
plain text, in either language. Each is copied to $KATA_HOME/notes, where your
later edits count at once. Its pattern, state, base case, transition,
complexity, mistakes and spoken explanation become cards.

If the problem is one of ours, the note's solution is judged. That runs its code
as you, and is not a sandbox.

  --no-check   do not run any note's code

Exits 2 if a path does not exist, or if no note came in.";

const MAX_HEADING_WIDTH: usize = 50;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    if arguments.words.is_empty() {
        return Err(arguments.misuse("name a note, or a folder of notes"));
    }
    let (home, now) = (Home::from_environment()?, Clock::from_environment()?.now());
    let (mut sources, mut missing) = (Vec::new(), Vec::new());
    for word in &arguments.words {
        match with_home_folder(word.into()).filter(|path| path.exists()) {
            Some(path) if path.is_dir() => gather(app, &path, &home, &mut sources),
            Some(path) => sources.push(path),
            None => missing.push(word),
        }
    }

    let (mut subjects, names) = (app.carried_subjects(), app.catalog.names());
    let (mut copies, mut unchanged, mut skipped) = (Vec::new(), 0, 0);
    for source in &sources {
        let name = harmless(&source.display().to_string());
        let note = match shelf::read(source, None, &names) {
            Ok(note) => note,
            Err(why) => {
                let subject = if why.starts_with("it ") { "" } else { "it " };
                app.screen.styled(Style::Yellow, &format!("Skipped {name}"));
                app.screen.indented(&format!("{subject}{why}"));
                skipped += 1;
                continue;
            }
        };
        let (copy, added) = Shelf(&home).add(source, &note, &copies, now)?;
        let mut uncarried = Subject { id: note.id(), title: note.title(), ..Subject::default() };
        let subject =
            subjects.iter_mut().find(|one| one.id == uncarried.id).unwrap_or(&mut uncarried);
        report(app, &name, &note, subject, &copy, &added);
        let problem = app.catalog.by_id(&subject.id);
        if added == Added::Unchanged {
            unchanged += 1;
        } else if let Some(problem) = problem.filter(|_| arguments.option("--no-check").is_none()) {
            judge_solution(app, problem, &copy)
                .unwrap_or_else(|why| app.screen.indented(&format!("Solution: not judged: {why}")));
        }
        copies.push(copy);
    }

    if !sources.is_empty() {
        let added = count(copies.len() - unchanged, "note");
        app.screen.line(&format!("\nAdded {added}; {unchanged} unchanged, {skipped} skipped."));
    }
    if !copies.is_empty() {
        app.screen.line(&format!("Next: {} review", app.kata));
    }
    if !missing.is_empty() {
        return Err(format!("cannot find {}; check the path", abridge(missing)));
    }
    if sources.is_empty() {
        return Err(arguments.misuse("found no file there that ends in .md or .txt"));
    }
    if copies.is_empty() {
        return Err(arguments.misuse("no note came in"));
    }
    Ok(ExitCode::SUCCESS)
}

/// The notes in a folder and below it. It follows no link to a folder, which could lead in a
/// circle, and leaves out the practice folder, whose archive holds notes that were replaced.
fn gather(app: &App, folder: &Path, home: &Home, sources: &mut Vec<PathBuf>) {
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.filter_map(|entry| Some(entry.ok()?.path())).collect(),
        Err(why) => {
            return app
                .screen
                .complain("warning", &format!("cannot read {}: {why}", folder.display()));
        }
    };
    paths.sort();
    let ours = [home.path().into(), home.path().join("archive"), home.path().join("inputs")];
    let ours = ours.map(|path: PathBuf| path.canonicalize().ok());
    for path in paths.into_iter().filter(|path| !shelf::is_hidden(path)) {
        if !path.is_dir() {
            sources.extend(shelf::has_note_extension(&path).then_some(path));
        } else if !path.is_symlink() && !ours.contains(&path.canonicalize().ok()) {
            gather(app, &path, home, sources);
        }
    }
}

fn report(
    app: &App,
    name: &str,
    note: &OwnNote,
    subject: &mut Subject,
    copy: &Path,
    added: &Added,
) {
    let screen = &app.screen;
    let verb = match added {
        Added::New => "Added",
        Added::Unchanged => "Unchanged",
        Added::Replaced(_) => "Updated",
    };
    screen.styled(Style::Bold, &format!("{verb} {}", subject.title));
    screen.line(&format!("  From: {name}\n  Copy: {}", harmless(&copy.display().to_string())));
    match added {
        Added::Unchanged => return,
        Added::Replaced(kept) => {
            screen.line(&harmless(&format!("  The earlier copy is kept: {}", kept.display())));
        }
        Added::New => {}
    }

    let mut keys: Vec<String> = Vec::new();
    for (part, _) in note.answers() {
        let key = card_for(subject, part).id.split_once('/').map(|(_, key)| key.to_string());
        keys.extend(key.filter(|key| !keys.contains(key)));
    }
    screen.indented(&match keys.len() {
        0 => "No cards: it has no heading such as Pattern, State or Complexity.".into(),
        made => format!("{}: {}", count(made, "card"), keys.join(", ")),
    });
    let labels = ["Left out", "Left out, as another problem or topic"];
    for (label, headings) in labels.into_iter().zip(note.left_out()) {
        if !headings.is_empty() {
            let headings = headings.iter().map(|heading| shorten(heading, MAX_HEADING_WIDTH));
            screen.indented(&format!("{label}: {}", abridge(headings)));
        }
    }
}

/// The verdict is not logged, since the note is not a try from blank.
fn judge_solution(app: &App, problem: &Problem, path: &Path) -> Result<(), String> {
    let (attempt, report) = Submission::read(app, problem, path)?.judge(&|attempt| {
        let time_limit = judge::TimeLimit::usual(attempt.toolchain);
        with_progress(|| judge::check(problem, attempt, Cases::All, time_limit))
    })?;
    let detail = match report.mistakes() {
        [] => match report.finding {
            Finding::PassedAll { case_count } => format!(", on {}", count(case_count, "case")),
            _ => String::new(),
        },
        mistakes => format!(", likely {}", mistakes.join(" or ")),
    };
    app.screen.indented(&format!("Solution: {}{detail}", report.verdict().name()));
    for remark in &attempt.remarks {
        app.screen.indented(remark);
    }
    if report.verdict() != Verdict::Accepted {
        let file = quoted(&path.display().to_string());
        app.screen.line(&format!("  See why: {} why {} {file}", app.kata, problem.number()));
    }
    Ok(())
}
