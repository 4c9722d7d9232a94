//! A sheet, in the language that was asked for. It holds no markup, so each rendering only has to
//! escape it and lay it out.

use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::own::marks::{Run, runs};
use crate::kata::note::{Bilingual, Language};

pub struct Sheet {
    /// `None` for both.
    pub language: Option<Language>,
    pub title: String,
    /// What is on it and in which order, in each language.
    pub introduction: Vec<String>,
    pub entries: Vec<Entry>,
}

/// One problem.
pub struct Entry {
    pub title: String,
    /// Its difficulty, and how the last try went.
    pub standing: String,
    pub is_failed: bool,
    /// What stays in sight while the learner tests themselves.
    pub question: Vec<Line>,
    pub answer: Vec<Line>,
}

pub struct Line {
    /// With its colon.
    pub label: String,
    pub pieces: Vec<Piece>,
    pub language: Language,
    /// Whether it says again in Chinese what the line before it says.
    pub is_translation: bool,
    /// Whether it comes from the learner's own log or note.
    pub is_theirs: bool,
}

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Code(String),
}

impl Piece {
    /// From a line of one of our notes.
    pub fn of_markdown(text: &str) -> Vec<Self> {
        let pieces = spans(text).into_iter().map(|span| match span {
            Span::Plain(words) | Span::Bold(words) | Span::Link(words, _) => {
                Self::Text(words.into())
            }
            Span::Code(code) => Self::Code(code.into()),
        });
        pieces.collect()
    }

    /// From a line of the learner's prose.
    pub fn of_own_prose(text: &str) -> Vec<Self> {
        let pieces = runs(text).into_iter().map(|run| match run {
            Run::Text(words) => Self::Text(words.into()),
            Run::Code(code) => Self::Code(code.into()),
        });
        pieces.collect()
    }

    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Code(text)) = self;
        text
    }
}

/// A short text in one language, or as `English · 中文`.
pub fn in_language(text: Bilingual, language: Option<Language>) -> String {
    language.map_or(text.to_string(), |language| text.get(language).into())
}
