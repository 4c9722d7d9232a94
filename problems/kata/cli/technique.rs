//! Finds problems by the technique that their notes name.

use super::lookup::{Catalog, key};
use crate::kata::note::hearing::{Explanation, Term};
use crate::kata::note::{Block, Note};
use crate::kata::review::id::ProblemId;
use crate::kata::text::{is_han, plain};

/// No technique has a longer name.
const MAX_WORDS: usize = 6;
const MAX_CHARACTERS: usize = 60;

impl Catalog {
    /// The problems whose Technique line or family has this name, in either language.
    pub fn with_technique(&self, name: &str) -> Vec<ProblemId> {
        let name: String = name.chars().map(plain).collect();
        let is_name = key(&name).contains(char::is_alphabetic)
            && name.chars().count() <= MAX_CHARACTERS
            && name.split([' ', '-', '_']).count() <= MAX_WORDS;
        if !is_name {
            return Vec::new();
        }
        let term = Term::new(&name);
        let found = self.0.iter().filter(|problem| names(&opening(problem.note()), &name, &term));
        found.map(ProblemId::of).collect()
    }
}

/// A note up to the end of its Review. To parse every note whole would take most of the time.
fn opening(markdown: &str) -> Note {
    let review = markdown.find("\n## Review").map_or(0, |at| at + 1);
    let end = markdown[review..].find("\n## ").map_or(markdown.len(), |at| review + at);
    Note::parse(&markdown[..end])
}

fn names(note: &Note, name: &str, term: &Term) -> bool {
    let mut lines = Vec::new();
    if let Some(review) = note.review() {
        lines.push(review.technique.to_string());
    }
    if let Some(Block::Table(rows)) = note.blocks.get(1)
        && let [header, cells, ..] = &rows[..]
        && let Some(column) = header.iter().position(|cell| cell.starts_with("Family"))
    {
        lines.extend(cells.get(column).cloned());
    }
    lines.iter().any(|line| {
        if name.contains(is_han) {
            return key(line).contains(&key(name));
        }
        // As in an explanation, `BFS` is `breadth-first`, and `heaps` is `heap`.
        Explanation::new(line).find_term(term).is_some()
    })
}
