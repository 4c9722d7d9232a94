//! Tells the English of a note from its Chinese, with no markup in the note.
//!
//! Prose with a Chinese character in it is Chinese. A heading, list item or table cell may hold
//! both, as `English · 中文`. Code, and text with no words, belong to both languages.

use std::fmt;

use super::markdown::{Block, Span, spans, split_off_code};
use crate::kata::text::is_han;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Chinese,
}

/// One line in both languages. It may hold Markdown's bold, code and links.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bilingual<'a> {
    pub english: &'a str,
    pub chinese: &'a str,
}

impl<'a> Bilingual<'a> {
    /// Reads `English · 中文`. Text with no halves, such as `O(n)`, serves both languages.
    pub fn of(text: &'a str) -> Self {
        let (english, chinese) = halves(text).unwrap_or((text, text));
        Self { english, chinese }
    }

    pub fn get(self, language: Language) -> &'a str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

impl fmt::Display for Bilingual<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.english == self.chinese {
            return f.write_str(self.english);
        }
        write!(f, "{} · {}", self.english, self.chinese)
    }
}

/// The halves of `English · 中文`.
pub fn halves(text: &str) -> Option<(&str, &str)> {
    let (english, _) = text[..text.find(is_han)?].rsplit_once(" · ")?;
    Some((english, &text[english.len() + " · ".len()..]))
}

impl Language {
    /// The language of a text's words, or `None` if it has only code, links and symbols.
    pub fn of(text: &str) -> Option<Self> {
        let has = |wanted: fn(char) -> bool| {
            spans(text).iter().any(|span| match span {
                Span::Plain(words) | Span::Bold(words) => words.contains(wanted),
                Span::Code(_) | Span::Link(..) => false,
            })
        };
        if has(is_han) {
            Some(Self::Chinese)
        } else {
            has(char::is_alphabetic).then_some(Self::English)
        }
    }

    /// This language's half of a label, or all of a label that has no halves.
    pub fn half(self, text: &str) -> &str {
        Bilingual::of(text).get(self)
    }

    /// The id that ends a mistake's heading belongs to both halves.
    fn heading(self, text: &str) -> String {
        match split_off_code(text) {
            Some((title, id)) if halves(title).is_some() => format!("{} `{id}`", self.half(title)),
            _ => self.half(text).into(),
        }
    }

    /// The blocks as a reader of this language alone needs them.
    pub fn keep(self, blocks: &[Block]) -> Vec<Block> {
        let label = |text: &String| self.half(text).to_string();
        let prose = |text: &String| {
            let is_readable = Self::of(self.half(text)).is_none_or(|language| language == self);
            is_readable.then(|| label(text))
        };
        let keep_block = |block: &Block| match block {
            Block::Heading(level, text) => Some(Block::Heading(*level, self.heading(text))),
            Block::Paragraph(text) => prose(text).map(Block::Paragraph),
            // A script is said in English, whichever language it is studied in.
            Block::Quote(text) if self == Self::Chinese => Some(Block::Quote(label(text))),
            Block::Quote(text) => prose(text).map(Block::Quote),
            Block::Item(marker, text) => prose(text).map(|text| Block::Item(marker.clone(), text)),
            Block::Table(rows) => {
                Some(Block::Table(rows.iter().map(|row| row.iter().map(label).collect()).collect()))
            }
            Block::Code(..) => Some(block.clone()),
        };
        blocks.iter().filter_map(keep_block).collect()
    }
}
