//! Everything that can be studied: our problems, and those in the learner's notes and log.

use super::lookup::key;
use super::{App, Arguments, OwnNotes};
use crate::kata::home::Home;
use crate::kata::library::page;
use crate::kata::note::Note;
use crate::kata::note::own::{OwnNote, title_by_number};
use crate::kata::problem::Problem;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::own_cards;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::shelf::copies::Shelf;
use crate::kata::shelf::source::Unread;
use crate::kata::text::is_han;

const MAX_NUMBER: u32 = 9999;

impl App {
    pub(super) fn carried_subjects(&self) -> Vec<Subject> {
        Subject::all(self.catalog.0, page)
    }

    pub(super) fn subjects(&self, history: &History) -> Vec<Subject> {
        let mut subjects = self.carried_subjects();
        own_cards::add_notes(&mut subjects, self.own_notes());
        for &id in history.practice.keys() {
            if subjects.iter().all(|subject| subject.id != id) {
                subjects.push(Subject { id, title: title_by_number(id.0), ..Subject::default() });
            }
        }
        subjects[self.catalog.0.len()..].sort_by_key(|subject| subject.id);
        subjects
    }

    /// A note that cannot be read is reported here, and stops nothing.
    pub(super) fn own_notes(&self) -> &[OwnNote] {
        &self.own_notes.get_or_init(|| self.read_own_notes(None)).notes
    }

    /// What is written for keeps must not lack a note, since it replaces what had it.
    pub(super) fn require_every_own_note(&self) -> Result<(), String> {
        if self.own_notes.get_or_init(|| self.read_own_notes(None)).is_incomplete {
            return Err("nothing was written, since it would lack what you wrote in that note; \
                mend the note, or move it out of the folder"
                .into());
        }
        Ok(())
    }

    /// It opens no note on another problem, so it is quick however many there are.
    pub(super) fn own_notes_on(&self, id: ProblemId) -> Vec<OwnNote> {
        let mut notes = match self.own_notes.get() {
            Some(all) => all.notes.clone(),
            None => self.read_own_notes(Some(id)).notes,
        };
        notes.retain(|note| note.number == id.0);
        notes
    }

    fn read_own_notes(&self, only: Option<ProblemId>) -> OwnNotes {
        let mut own = OwnNotes::default();
        let Ok(home) = Home::from_environment() else { return own };
        if let Err(why) = self.read_shelf(Shelf(&home), only, &mut own) {
            self.screen.complain("warning", &why);
            own.is_incomplete = true;
        }
        own
    }

    fn read_shelf(
        &self,
        shelf: Shelf,
        only: Option<ProblemId>,
        own: &mut OwnNotes,
    ) -> Result<(), String> {
        let names = self.catalog.names();
        let paths = match only {
            Some(id) => shelf.paths_on(id.0)?,
            None => shelf.paths()?,
        };
        for path in paths {
            match shelf.open(&path, &names, Clock::from_environment()?.now()) {
                // An editor was opened on it, and nothing was written.
                Ok(note) if note.is_blank() && path == shelf.lessons_on(ProblemId(note.number)) => {
                }
                Ok(note) => own.notes.push(note),
                Err(why) => {
                    let warning = format!("skipped the note {}: {why}", path.display());
                    self.screen.complain("warning", &warning);
                    own.is_incomplete |= matches!(why, Unread::Unreadable(_));
                }
            }
        }
        Ok(())
    }

    /// A problem that is carried, or that the learner has a note on or has tried elsewhere.
    pub(super) fn subject_id(&self, name: &str) -> Result<ProblemId, String> {
        match self.catalog.find(name) {
            Ok(problem) => Ok(ProblemId::of(problem)),
            Err(why) => match self.own_note(name) {
                Some(note) => Ok(ProblemId(note.number)),
                None => self.tried_elsewhere(name).ok_or_else(|| self.unknown(name, &why)),
            },
        }
    }

    /// Any problem of LeetCode's: by any name if we know it, and otherwise by its number.
    pub(super) fn any_problem(&self, name: &str) -> Result<ProblemId, String> {
        // A key has no punctuation, and what is recorded under `1.5` must not go to 15.
        let is_one_number = name
            .split(|letter: char| !letter.is_numeric())
            .filter(|digits| !digits.is_empty())
            .count()
            == 1;
        match numbered(name) {
            Some(id) if is_one_number && !name.starts_with('-') => return Ok(id),
            Some(_) => {
                return Err(format!("`{name}` is not a problem's number; give one such as 174"));
            }
            None => {}
        }
        self.catalog.find(name).map(ProblemId::of).or_else(|why| match self.own_note(name) {
            Some(note) => Ok(ProblemId(note.number)),
            None => Err(format!(
                "{why}\nFor a problem that is not here, give its number, from 1 to {MAX_NUMBER}."
            )),
        })
    }

    pub(super) fn title_of(&self, id: ProblemId) -> String {
        if let Some(problem) = self.catalog.by_id(id) {
            return Note::parse(problem.note()).title_or(problem.module);
        }
        let named = self.own_notes_on(id).into_iter().find(|note| !note.name.is_empty());
        named.map_or(title_by_number(id.0), |note| note.title())
    }

    /// A problem that can be solved and judged here.
    pub(super) fn problem(&self, name: &str) -> Result<&'static Problem, String> {
        self.catalog.find(name).map_err(|why| {
            let Some(note) = self.own_note(name) else { return self.unknown(name, &why) };
            let kata = self.kata;
            let number = note.number;
            format!(
                "{} is only in your notes, so there are no tests for it.\n\
                 Go over its cards: {kata} review {number}\n\
                 Record a try on LeetCode: {kata} log {number} solved\n\
                 {}",
                note.title(),
                self.how_to_carry(note.number, &note.name)
            )
        })
    }

    /// The problem that the first word names, or else the one that was started last.
    pub(super) fn named_or_last_started(
        &self,
        arguments: &Arguments,
        history: &History,
    ) -> Result<&'static Problem, String> {
        match (arguments.words.first(), history.last_started) {
            (Some(name), _) => self.problem(name),
            (None, Some(id)) => self.problem(&id.to_string()),
            (None, None) => Err(format!(
                "no attempt has been started; name a problem, such as 174, or run: {} start",
                self.kata
            )),
        }
    }

    fn own_note(&self, name: &str) -> Option<&OwnNote> {
        let wanted = Some(key(name)).filter(|wanted| !wanted.is_empty())?;
        self.own_notes().iter().find(|note| {
            [note.number.to_string(), key(&note.name), key(&note.title())].contains(&wanted)
        })
    }

    fn tried_elsewhere(&self, name: &str) -> Option<ProblemId> {
        let id = numbered(name)?;
        let (_, history) = self.history().ok()?;
        history.practice.contains_key(&id).then_some(id)
    }

    fn unknown(&self, name: &str, why: &str) -> String {
        let kata = self.kata;
        let mut text = format!("{why}\nSee them all: {kata} list");
        if let Some(ProblemId(number)) = numbered(name) {
            text += &format!("\nRecord a try on LeetCode: {kata} log {number} solved");
            text += &format!("\nMake cards of your own note on it: {kata} add FILE\n");
            text += &self.how_to_carry(number, "");
        }
        text
    }

    fn how_to_carry(&self, number: u32, name: &str) -> String {
        format!(
            "Or add it, in a checkout, with LeetCode's Rust signature:\n  \
             {} new {number} {} 'pub fn ...'",
            self.kata,
            slug(name).unwrap_or("SLUG".into())
        )
    }
}

/// The problem that a name such as `2187` or `LC 2187` gives by its number.
fn numbered(name: &str) -> Option<ProblemId> {
    key(name).parse().ok().filter(|number| (1..=MAX_NUMBER).contains(number)).map(ProblemId)
}

/// From a name's English. A lone word among Chinese, such as `II` or `K`, is part of the Chinese.
fn slug(name: &str) -> Option<String> {
    let least = if name.contains(is_han) { 2 } else { 1 };
    name.to_lowercase().split(is_han).find_map(|piece| {
        let words = piece.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words = words.skip_while(|word| word.trim_matches(['i', 'v']).is_empty());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        (words.len() >= least).then(|| words.join("-"))
    })
}
