//! A problem as review sees it: what it is called, where it belongs, and its cards.

use std::collections::HashMap;

use super::cards::{self, Card};
use crate::kata::note::chapter::{CHAPTERS, Chapter};
use crate::kata::note::{Block, Note, UNFINISHED, is_finished, links};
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
    /// In Rust.
    pub signature: Option<String>,
    /// Its place in its chapter's order of study.
    pub study_rank: Option<usize>,
    pub has_own_note: bool,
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
    /// `sheet` gives a chapter's contrast sheet by its key.
    pub fn all(problems: &[Problem], sheet: fn(&str) -> Option<&'static str>) -> Vec<Self> {
        let notes: Vec<(&Problem, Note)> =
            problems.iter().map(|problem| (problem, Note::parse(problem.note()))).collect();
        let titles: HashMap<&str, String> = notes
            .iter()
            .map(|(problem, note)| (problem.module, note.title_or(problem.module)))
            .collect();
        let sheets =
            CHAPTERS.each_ref().map(|chapter| Note::parse(sheet(chapter.key).unwrap_or("")));
        let orders: HashMap<&str, Vec<&str>> = CHAPTERS
            .iter()
            .zip(&sheets)
            .map(|(one, sheet)| (one.key, links(&sheet.blocks)))
            .collect();
        let ranked = |(problem, note): &(&Problem, Note)| {
            let subject = Self::of(problem, note, &titles);
            let is_own = |link: &&str| link.strip_suffix(".md") == Some(problem.module);
            let study_rank =
                subject.chapter.and_then(|one| orders[one.key].iter().position(is_own));
            Self { study_rank, ..subject }
        };
        notes.iter().map(ranked).collect()
    }

    fn of(problem: &Problem, note: &Note, titles: &HashMap<&str, String>) -> Self {
        let fact = |name| note.fact(name).filter(|text| !text.contains(UNFINISHED));
        let prose =
            note.statement().iter().take_while(|block| matches!(block, Block::Paragraph(_)));
        let statement: Vec<Block> = prose.cloned().collect();
        Self {
            id: problem.id().into(),
            title: titles[problem.module].clone(),
            family: fact("Family").unwrap_or_default().into(),
            difficulty: fact("Difficulty").and_then(Difficulty::parse),
            chapter: Chapter::of(note),
            statement: if is_finished(&statement) { statement } else { Vec::new() },
            cards: cards::of(problem.id(), note, &problem.signature, titles),
            signature: Some(problem.signature.rust()),
            ..Self::default()
        }
    }

    /// Whether it can be solved and judged here, and is not just in the learner's notes.
    pub fn is_carried(&self) -> bool {
        self.signature.is_some()
    }

    /// The difficulty to plan with.
    pub fn level(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Medium)
    }

    pub fn number(&self) -> &str {
        self.id.trim_start_matches(['l', 'c', '0'])
    }
}
