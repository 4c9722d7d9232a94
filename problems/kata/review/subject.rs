//! A problem as review sees it: what it is called, where it belongs, and its cards.

use std::collections::HashMap;

use super::cards::{self, Card};
use crate::kata::note::chapter::Chapter;
use crate::kata::note::{Block, Note, is_finished};
use crate::kata::problem::Problem;

#[derive(Default)]
pub struct Subject {
    /// Such as `lc0174`.
    pub id: String,
    /// Such as `174 Dungeon Game`.
    pub title: String,
    pub family: String,
    pub difficulty: Option<Difficulty>,
    pub chapter: Option<&'static Chapter>,
    /// The problem in the note's words, as a reminder.
    pub statement: Vec<Block>,
    /// In Rust. Only a problem that can be solved and judged here has one.
    pub signature: Option<String>,
    pub cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn parse(name: &str) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard].into_iter().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl Subject {
    pub fn all(problems: &[Problem]) -> Vec<Self> {
        let notes: Vec<(&Problem, Note)> =
            problems.iter().map(|problem| (problem, Note::parse(problem.note()))).collect();
        let titles: HashMap<&str, String> = notes
            .iter()
            .map(|(problem, note)| (problem.module, note.title_or(problem.module)))
            .collect();
        notes.iter().map(|(problem, note)| Self::of(problem, note, &titles)).collect()
    }

    fn of(problem: &Problem, note: &Note, titles: &HashMap<&str, String>) -> Self {
        let fact = |name| note.fact(name).filter(|text| !text.contains("TODO"));
        let prose =
            note.statement().iter().take_while(|block| matches!(block, Block::Paragraph(_)));
        let statement: Vec<Block> = prose.cloned().collect();
        let signature = problem.signature.rust();
        Self {
            id: problem.id().into(),
            title: titles[problem.module].clone(),
            family: fact("Family").unwrap_or_default().into(),
            difficulty: fact("Difficulty").and_then(Difficulty::parse),
            chapter: Chapter::of(note),
            statement: if is_finished(&statement) { statement } else { Vec::new() },
            cards: cards::of(problem.id(), note, &signature, titles),
            signature: Some(signature),
        }
    }

    pub fn number(&self) -> &str {
        self.id.trim_start_matches(['l', 'c', '0'])
    }
}
