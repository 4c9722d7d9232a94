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
use crate::kata::text::is_han;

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
            Err(why) => {
                self.own_note(name).map(OwnNote::id).ok_or_else(|| self.unknown(name, &why))
            }
        }
    }

    /// A problem that can be solved and judged here.
    pub(super) fn problem(&self, name: &str) -> Result<&'static Problem, String> {
        self.catalog.find(name).map_err(|why| {
            let Some(note) = self.own_note(name) else { return self.unknown(name, &why) };
            let (kata, number, title) = (self.kata, note.number, note.title());
            format!(
                "{title} is only in your notes, so there are no tests for it.\n\
                 Go over its cards: {kata} review {number}\n\
                 {}",
                self.how_to_carry(number, &note.name)
            )
        })
    }

    fn own_note(&self, name: &str) -> Option<&OwnNote> {
        let wanted = Some(key(name)).filter(|wanted| !wanted.is_empty())?;
        let keys = |note: &OwnNote| [note.number.to_string(), key(&note.name), key(&note.title())];
        self.own_notes().iter().find(|note| keys(note).contains(&wanted))
    }

    fn unknown(&self, name: &str, why: &str) -> String {
        let kata = self.kata;
        let ways_in = key(name).parse().ok().filter(|&number| number <= 9999).map(|number| {
            let carry = self.how_to_carry(number, "");
            format!("\nMake cards of your own note on it: {kata} add FILE\n{carry}")
        });
        format!("{why}\nSee them all: {kata} list{}", ways_in.unwrap_or_default())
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
