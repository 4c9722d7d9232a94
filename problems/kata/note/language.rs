//! Tells the English of a note from its Chinese, with no markup in the note.
//!
//! Prose with a Chinese character in it is Chinese. A heading, list item or table cell may hold
//! both, as `English · 中文`. Code, and text with no words, belong to both languages.

use super::markdown::{Block, Span, spans};
use crate::kata::text::is_han;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Chinese,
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
        match (self, halves(text)) {
            (Self::English, Some((half, _))) | (Self::Chinese, Some((_, half))) => half,
            (_, None) => text,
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
            Block::Heading(level, text) => Some(Block::Heading(*level, label(text))),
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
