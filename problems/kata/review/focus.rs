//! A part of the problems: some chapters, the Blind 75, or the Blind 75 within some chapters.

use super::subject::Subject;
use crate::kata::note::chapter::Chapter;

/// The default is every problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub chapters: Vec<&'static Chapter>,
    pub is_blind_75: bool,
}

impl Focus {
    /// `None` for every problem.
    pub fn name(&self) -> Option<String> {
        let chapters: Vec<&str> = self.chapters.iter().map(|chapter| chapter.english).collect();
        match (self.is_blind_75, chapters.join(", ")) {
            (false, chapters) => Some(chapters).filter(|names| !names.is_empty()),
            (true, chapters) if chapters.is_empty() => Some("the Blind 75".into()),
            (true, chapters) => Some(format!("the Blind 75 in {chapters}")),
        }
    }

    pub fn covers(&self, subject: &Subject) -> bool {
        let is_in_chapters = subject.chapter.is_some_and(|own| self.chapters.contains(&own));
        (self.chapters.is_empty() || is_in_chapters)
            && (!self.is_blind_75 || subject.is_in_blind_75())
    }
}
