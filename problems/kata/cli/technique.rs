//! Finds problems by the technique that their notes name.

use super::lookup::{Catalog, key};
use crate::kata::note::hearing::Explanation;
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
        let found = self.0.iter().filter(|problem| names(&Note::parse(problem.note()), &name));
        found.map(ProblemId::of).collect()
    }
}

fn names(note: &Note, name: &str) -> bool {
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
        Explanation::new(line).find(name).is_some()
    })
}
