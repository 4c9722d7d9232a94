//! A problem as review sees it: what it is called, where it belongs, and its cards.

use std::collections::HashMap;

use super::cards::{self, Card};
use super::id::ProblemId;
use crate::kata::note::chapter::{BLIND_75, CHAPTERS, Chapter};
use crate::kata::note::{Block, Note, UNFINISHED, is_finished, links};
use crate::kata::problem::Problem;

#[derive(Default)]
pub struct Subject {
    pub id: ProblemId,
    /// Such as `174 Dungeon Game`.
    pub title: String,
    pub family: String,
    pub difficulty: Option<Difficulty>,
    pub chapter: Option<&'static Chapter>,
    /// The problem in the note's words, as a reminder.
    pub statement: Vec<Block>,
    /// `None` if it cannot be solved and judged here, and is just in the learner's notes or log.
    pub problem: Option<&'static Problem>,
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
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Subject {
    /// `page` gives a chapter's contrast sheet by its key.
    pub fn all(problems: &'static [Problem], page: fn(&str) -> Option<&'static str>) -> Vec<Self> {
        let notes: Vec<Note> = problems.iter().map(|problem| Note::parse(problem.note())).collect();
        let mut titles = HashMap::new();
        for (problem, note) in problems.iter().zip(&notes) {
            titles.insert(problem.module, note.title_or(problem.module));
        }
        let mut subjects = Vec::new();
        for (problem, note) in problems.iter().zip(&notes) {
            subjects.push(Self::of(problem, note, &titles));
        }
        for chapter in &CHAPTERS {
            let sheet = Note::parse(page(chapter.key).unwrap_or(""));
            let order = links(&sheet.blocks);
            for (problem, subject) in problems.iter().zip(&mut subjects) {
                if subject.chapter == Some(chapter) {
                    let module = Some(problem.module);
                    subject.study_rank =
                        order.iter().position(|link| link.strip_suffix(".md") == module);
                }
            }
        }
        subjects
    }

    fn of(problem: &'static Problem, note: &Note, titles: &HashMap<&str, String>) -> Self {
        let id = ProblemId::of(problem);
        let family = note.fact("Family").filter(|text| !text.contains(UNFINISHED));
        Self {
            id,
            title: titles[problem.module].clone(),
            family: family.unwrap_or_default().into(),
            difficulty: note.fact("Difficulty").and_then(Difficulty::parse),
            chapter: Chapter::of(note),
            statement: Self::statement_in(note),
            cards: cards::of(id, note, &problem.signature, titles),
            problem: Some(problem),
            ..Self::default()
        }
    }

    /// The prose of the statement, once it is written.
    pub fn statement_in(note: &Note) -> Vec<Block> {
        let prose =
            note.statement().iter().take_while(|block| matches!(block, Block::Paragraph(_)));
        let statement: Vec<Block> = prose.cloned().collect();
        if is_finished(&statement) { statement } else { Vec::new() }
    }

    pub fn is_carried(&self) -> bool {
        self.problem.is_some()
    }

    pub fn is_in_blind_75(&self) -> bool {
        BLIND_75.contains(&self.number())
    }

    /// The difficulty to plan with.
    pub fn level(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Medium)
    }

    pub fn number(&self) -> u32 {
        self.id.0
    }
}
