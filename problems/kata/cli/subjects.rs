//! Everything that can be studied: our problems, and the learner's own notes.

use super::App;
use super::lookup::key;
use crate::kata::home::Home;
use crate::kata::library::page;
use crate::kata::note::own::OwnNote;
use crate::kata::problem::Problem;
use crate::kata::review::own_cards;
use crate::kata::review::subject::Subject;
use crate::kata::shelf::Shelf;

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
        self.own_notes.get_or_init(|| {
            let warn = |why: String| self.screen.complain("warning", &why);
            let Ok(home) = Home::from_environment() else { return Vec::new() };
            let (paths, names) = (Shelf(&home).paths().map_err(warn), self.catalog.names());
            let open = |path: &std::path::PathBuf| {
                let skip = |why| warn(format!("skipped the note {}: {why}", path.display()));
                Shelf::open(path, &names).map_err(skip).ok()
            };
            paths.unwrap_or_default().iter().filter_map(open).collect()
        })
    }

    /// The id of a problem that is carried, or that the learner has a note on.
    pub(super) fn subject_id(&self, name: &str) -> Result<String, String> {
        match self.catalog.find(name) {
            Ok(problem) => Ok(problem.id().into()),
            Err(why) => self.own_note(name).map(OwnNote::id).ok_or_else(|| self.see_all(&why)),
        }
    }

    /// A problem that can be solved and judged here.
    pub(super) fn problem(&self, name: &str) -> Result<&'static Problem, String> {
        self.catalog.find(name).map_err(|why| {
            let Some(note) = self.own_note(name) else { return self.see_all(&why) };
            let (kata, number, title) = (self.kata, note.number, note.title());
            let words = note.name.split(|letter: char| !letter.is_ascii_alphanumeric());
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            let slug =
                if words.is_empty() { "SLUG".into() } else { words.join("-").to_lowercase() };
            format!(
                "{title} is only in your notes, so there are no tests for it.\n\
                 Go over its cards: {kata} review {number}\n\
                 Or add it, in a checkout, with LeetCode's Rust signature:\n  \
                 {kata} new {number} {slug} 'pub fn ...'"
            )
        })
    }

    fn own_note(&self, name: &str) -> Option<&OwnNote> {
        let wanted = Some(key(name)).filter(|wanted| !wanted.is_empty())?;
        let keys = |note: &OwnNote| [note.number.to_string(), key(&note.name), key(&note.title())];
        self.own_notes().iter().find(|note| keys(note).contains(&wanted))
    }

    fn see_all(&self, why: &str) -> String {
        format!("{why}\nSee them all: {} list", self.kata)
    }
}
