//! `kata add`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::looks::Shown;
use super::lookup::Names;
use super::render::Style;
use super::screen::{quoted_path, shown};
use super::submission::Submission;
use super::waiting::with_progress;
use super::{App, Arguments, Outcome};
use crate::kata::home::{Home, explanations, with_home_folder};
use crate::kata::judge::report::Finding;
use crate::kata::judge::{self, Cases};
use crate::kata::note::own::OwnNote;
use crate::kata::problem::{Problem, Verdict};
use crate::kata::review::id::ProblemId;
use crate::kata::review::own_cards::card_for;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::{Clock, Moment};
use crate::kata::shelf::copies::Shelf;
use crate::kata::shelf::intake::{Intake, Place};
use crate::kata::shelf::source::{Source, Unread, has_note_extension, is_hidden};
use crate::kata::text::{abridge, count, shorten};

pub const HELP: &str = "\
Usage: {kata} add PATH... [--check | --no-check] [--replace]

Takes in your own notes, or folders of them, as they are written: Markdown or
plain text, in either language. Each is copied to $KATA_HOME/notes, where your
later edits count at once. Its pattern, state, base case, transition,
complexity, mistakes, takeaways and spoken explanation become cards.

If the problem is one of ours, the note's solution can be judged. That runs its
code as you, and is not a sandbox, so it asks first. With no terminal to ask on,
it runs nothing.

  --check      judge the solutions without asking
  --no-check   run no code, and do not ask
  --replace    replace a copy that you have edited, and archive it

Exits 2 if a path does not exist, or if no note came in.";

const MAX_HEADING_WIDTH: usize = 50;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    if arguments.words.is_empty() {
        return Err(arguments.misuse("name a note, or a folder of notes"));
    }
    let may_run_code = match (arguments.has("--check"), arguments.has("--no-check")) {
        (true, true) => return Err(arguments.misuse("give --check or --no-check, not both")),
        (true, false) => Consent::Given,
        (false, true) => Consent::Refused,
        (false, false) => Consent::NotAsked,
    };
    let home = Home::from_environment()?;
    let mut paths = Vec::new();
    let mut missing = Vec::new();
    for word in &arguments.words {
        match with_home_folder(word.into()).filter(|path| path.exists()) {
            Some(path) if path.is_dir() => gather(app, &path, &home, &mut paths),
            Some(path) => paths.push(path),
            None => missing.push(word),
        }
    }

    let mut adding = Adding {
        app,
        now: Clock::from_environment()?.now(),
        intake: Intake::new(Shelf(&home))?,
        subjects: app.carried_subjects(),
        names: app.catalog.names(),
        may_run_code,
        may_replace_edits: arguments.has("--replace"),
        tally: Tally::default(),
    };
    for path in &paths {
        adding.add(path)?;
    }
    if !paths.is_empty() {
        adding.tally.print(app, paths.len());
    }

    if !missing.is_empty() {
        return Err(format!("cannot find {}; check the path", abridge(missing)));
    }
    if paths.is_empty() {
        return Err(arguments.misuse("found no file there that ends in .md or .txt"));
    }
    if adding.tally.skipped == paths.len() {
        return Err(arguments.misuse("no note came in"));
    }
    Ok(ExitCode::SUCCESS)
}

/// The notes in a folder and below it. It follows no link to a folder, which could lead in a
/// circle, and leaves out the practice folder, whose archive holds notes that were replaced.
fn gather(app: &App, folder: &Path, home: &Home, notes: &mut Vec<PathBuf>) {
    let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
        Ok(entries) => entries.filter_map(|entry| Some(entry.ok()?.path())).collect(),
        Err(why) => {
            app.screen.complain("warning", &format!("cannot read {}: {why}", folder.display()));
            return;
        }
    };
    paths.sort();
    let ours = ["", "archive", "inputs", explanations::FOLDER]
        .map(|name| home.path().join(name).canonicalize().ok());
    for path in paths.into_iter().filter(|path| !is_hidden(path)) {
        if path.is_dir() {
            if !path.is_symlink() && !ours.contains(&path.canonicalize().ok()) {
                gather(app, &path, home, notes);
            }
        } else if has_note_extension(&path) {
            notes.push(path);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Consent {
    NotAsked,
    Given,
    Refused,
}

#[derive(Default)]
struct Tally {
    added: usize,
    unchanged: usize,
    skipped: usize,
    /// Notes that changed, but whose copies have edits.
    held_back: usize,
    /// Solutions that nobody could be asked about.
    not_run: usize,
}

impl Tally {
    fn print(&self, app: &App, file_count: usize) {
        let Self { added, unchanged, skipped, held_back, not_run } = *self;
        let screen = &app.screen;
        let added = count(added, "note");
        screen.line(&format!("\nAdded {added}; {unchanged} unchanged, {skipped} skipped."));
        if held_back > 0 {
            let notes = count(held_back, "changed note");
            screen.say(&format!("Held back {notes}, to keep your edits: see above."));
        }
        if not_run > 0 {
            screen.say(&format!(
                "No code was run. To judge {}, add again with --check.",
                count(not_run, "solution")
            ));
        }
        if skipped < file_count {
            screen.line(&format!("Next: {} review", app.kata));
        }
    }
}

struct Adding<'a> {
    app: &'a App,
    now: Moment,
    intake: Intake<'a>,
    subjects: Vec<Subject>,
    names: Names,
    may_run_code: Consent,
    may_replace_edits: bool,
    tally: Tally,
}

impl Adding<'_> {
    fn add(&mut self, path: &Path) -> Result<(), String> {
        let screen = &self.app.screen;
        let (source, note) = match self.read(path) {
            Ok(read) => read,
            Err(why) => {
                screen.styled(Style::Yellow, &format!("Skipped {}", shown(path)));
                screen.indented(&why.to_string());
                self.tally.skipped += 1;
                return Ok(());
            }
        };
        let id = ProblemId(note.number);
        let place = self.intake.place(&source, id);
        if !self.may_take(path, &place) {
            self.tally.held_back += 1;
            return Ok(());
        }
        let kept = self.intake.store(&source, &place, self.now)?;

        let is_unchanged = place.is_there && kept.is_empty();
        let verb = if is_unchanged {
            "Unchanged"
        } else if kept.is_empty() {
            "Added"
        } else {
            "Updated"
        };
        screen.styled(Style::Bold, &format!("{verb} {}", note.title()));
        screen.line(&format!("  From: {}\n  Copy: {}", shown(path), shown(&place.copy)));
        for earlier in &kept {
            screen.line(&format!("  The earlier copy is kept: {}", shown(earlier)));
        }
        if is_unchanged {
            self.tally.unchanged += 1;
        } else {
            self.tally.added += 1;
            self.report_cards(&note);
        }
        if let Some(problem) = self.app.catalog.by_id(id)
            && (!is_unchanged || self.may_run_code == Consent::Given)
            && let Err(why) = self.judge_solution(problem, &place.copy)
        {
            screen.indented(&format!("Solution: not judged: {why}"));
        }
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<(Source, OwnNote), Unread> {
        let source = Source::read(path)?;
        let note = source.parse(None, &self.names)?;
        Ok((source, note))
    }

    /// Whether the note may take its place. It may not, unasked, if that takes edits off the cards.
    fn may_take(&self, path: &Path, place: &Place) -> bool {
        let screen = &self.app.screen;
        let Some(edited) = place.replaces.iter().find(|copy| self.intake.is_edited(copy)) else {
            return true;
        };
        if self.may_replace_edits {
            return true;
        }
        screen.styled(Style::Yellow, &format!("{} has changed, and so has its copy", shown(path)));
        screen.line(&format!("  Copy: {}", shown(edited)));
        if screen.confirm("Replace the copy? Your edits move to the archive.") == Some(true) {
            return true;
        }
        screen.indented("Kept the copy, with your edits. To archive it and take the new text:");
        screen.line(&format!("    {} add {} --replace", self.app.kata, quoted_path(path)));
        false
    }

    fn report_cards(&mut self, note: &OwnNote) {
        let screen = &self.app.screen;
        let id = ProblemId(note.number);
        let mut uncarried = Subject { id, ..Subject::default() };
        let subject = self.subjects.iter_mut().find(|one| one.id == id).unwrap_or(&mut uncarried);
        let mut keys: Vec<String> = Vec::new();
        for &part in note.answers().keys() {
            let key = &card_for(subject, part).id.key;
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        if keys.is_empty() {
            screen.indented("No cards: it has no heading such as Pattern, State or Complexity.");
        } else {
            screen.indented(&format!("{}: {}", count(keys.len(), "card"), keys.join(", ")));
        }
        for (label, headings) in [
            ("Left out", note.headings_on_no_card()),
            ("Left out, as another problem or topic", note.headings_off_topic()),
        ] {
            if !headings.is_empty() {
                let headings = headings.iter().map(|heading| shorten(heading, MAX_HEADING_WIDTH));
                screen.indented(&format!("{label}: {}", abridge(headings)));
            }
        }
    }

    /// It asks once, when there is first some code to run.
    fn has_consent(&mut self) -> bool {
        if self.may_run_code == Consent::NotAsked {
            let question = "Judge the solutions in these notes? That runs their code as you.";
            match self.app.screen.confirm(question) {
                Some(true) => self.may_run_code = Consent::Given,
                Some(false) => self.may_run_code = Consent::Refused,
                None => self.tally.not_run += 1,
            }
        }
        self.may_run_code == Consent::Given
    }

    /// The verdict is not logged, since the note is not a try from blank.
    fn judge_solution(&mut self, problem: &Problem, copy: &Path) -> Result<(), String> {
        let app = self.app;
        if self.may_run_code == Consent::Refused {
            return Ok(());
        }
        let submission = match Submission::read(app, problem, copy) {
            Ok(submission) => submission,
            Err(why) if self.may_run_code == Consent::Given => return Err(why),
            Err(_) => return Ok(()),
        };
        if !self.has_consent() {
            return Ok(());
        }
        let (attempt, report) = submission.judge(&|attempt| {
            let time_limit = judge::TimeLimit::usual(attempt.toolchain);
            with_progress(|| judge::check(problem, attempt, Cases::All, time_limit))
        })?;
        if !report.mistakes().is_empty() {
            app.record_look(problem, Shown::Clue);
        }
        let detail = match (report.mistakes(), &report.finding) {
            ([], Finding::PassedAll { case_count }) => {
                format!(", on {}", count(*case_count, "case"))
            }
            ([], _) => String::new(),
            (mistakes, _) => format!(", likely {}", mistakes.join(" or ")),
        };
        app.screen.indented(&format!("Solution: {}{detail}", report.verdict().name()));
        for remark in &attempt.remarks {
            app.screen.indented(remark);
        }
        if report.verdict() != Verdict::Accepted {
            let file = quoted_path(copy);
            app.screen.line(&format!("  See why: {} why {} {file}", app.kata, problem.number()));
        }
        Ok(())
    }
}
