//! A part of the problems: some chapters, the Blind 75, or the Blind 75 within some chapters.

use super::subject::Subject;
use crate::kata::note::chapter::{Chapter, is_in_blind_75};

/// The default is every problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub chapters: Vec<&'static Chapter>,
    pub is_blind_75: bool,
}

impl Focus {
    pub fn covers(&self, subject: &Subject) -> bool {
        let is_in_chapters = subject.chapter.is_some_and(|own| self.chapters.contains(&own));
        (self.chapters.is_empty() || is_in_chapters)
            && (!self.is_blind_75 || is_in_blind_75(subject.number()))
    }
}
