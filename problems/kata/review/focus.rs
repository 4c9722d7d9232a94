//! A part of the problems: some chapters, a well-known list, or that list within some chapters.

use super::subject::Subject;
use crate::kata::note::chapter::{BLIND_75, Chapter, NEETCODE_150};

/// Each holds all of those after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selection {
    #[default]
    All,
    NeetCode150,
    Blind75,
}

impl Selection {
    /// As the log and the command line write it.
    pub fn word(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::NeetCode150 => "neetcode150",
            Self::Blind75 => "blind75",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        [Self::All, Self::NeetCode150, Self::Blind75].into_iter().find(|one| one.word() == word)
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Self::All => None,
            Self::NeetCode150 => Some("the NeetCode 150"),
            Self::Blind75 => Some("the Blind 75"),
        }
    }

    fn holds(self, number: u32) -> bool {
        match self {
            Self::All => true,
            Self::NeetCode150 => NEETCODE_150.contains(&number),
            Self::Blind75 => BLIND_75.contains(&number),
        }
    }
}

/// The default is every problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub chapters: Vec<&'static Chapter>,
    pub selection: Selection,
}

impl Focus {
    /// `None` for every problem.
    pub fn name(&self) -> Option<String> {
        let chapters: Vec<&str> = self.chapters.iter().map(|chapter| chapter.english).collect();
        match (self.selection.name(), chapters.join(", ")) {
            (None, chapters) => Some(chapters).filter(|names| !names.is_empty()),
            (Some(list), chapters) if chapters.is_empty() => Some(list.into()),
            (Some(list), chapters) => Some(format!("{list} in {chapters}")),
        }
    }

    pub fn covers(&self, subject: &Subject) -> bool {
        let is_in_chapters = subject.chapter.is_some_and(|own| self.chapters.contains(&own));
        (self.chapters.is_empty() || is_in_chapters) && self.selection.holds(subject.number())
    }

    /// Whether release 0.1, which reads log format 2, would not know its words.
    pub fn needs_log_format_3(&self) -> bool {
        self.selection == Selection::NeetCode150
            || self.chapters.iter().any(|chapter| chapter.key == "arithmetic")
    }
}
