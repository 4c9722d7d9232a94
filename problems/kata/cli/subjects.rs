//! Everything that can be studied: our problems, and the learner's own notes.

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

    pub(super) fn subjects(&self) -> Vec<Subject> {
        let mut subjects = self.carried_subjects();
        own_cards::add_notes(&mut subjects, self.own_notes());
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

    /// A problem that is carried, or that the learner has a note on.
    pub(super) fn subject_id(&self, name: &str) -> Result<ProblemId, String> {
        match self.catalog.find(name) {
            Ok(problem) => Ok(ProblemId::of(problem)),
            Err(why) => match self.own_note(name) {
                Some(note) => Ok(ProblemId(note.number)),
                None => Err(self.unknown(name, &why)),
            },
        }
    }

    /// Any problem of LeetCode's: by any name if we know it, and otherwise by its number.
    pub(super) fn any_problem(&self, name: &str) -> Result<ProblemId, String> {
        if let Some(id) = numbered(name) {
            return Ok(id);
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
            format!(
                "{} is only in your notes, so there are no tests for it.\n\
                 Go over its cards: {} review {}\n\
                 {}",
                note.title(),
                self.kata,
                note.number,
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

    fn unknown(&self, name: &str, why: &str) -> String {
        let kata = self.kata;
        let mut text = format!("{why}\nSee them all: {kata} list");
        if let Ok(number @ ..=9999) = key(name).parse::<u32>() {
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
    // A key has no punctuation, and neither `-5` nor `1.5` is a problem's number.
    if name.trim_end_matches('.').contains(['.', ',']) || name.starts_with('-') {
        return None;
    }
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
