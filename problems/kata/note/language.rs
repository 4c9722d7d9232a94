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
        if has_word_with(text, is_han) {
            Some(Self::Chinese)
        } else {
            has_word_with(text, char::is_alphabetic).then_some(Self::English)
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
        blocks.iter().filter_map(|block| self.keep_block(block)).collect()
    }

    fn keep_block(self, block: &Block) -> Option<Block> {
        Some(match block {
            Block::Heading(level, text) => Block::Heading(*level, self.heading(text)),
            Block::Paragraph(text) => Block::Paragraph(self.prose(text)?),
            // A script is said in English, whichever language it is studied in.
            Block::Quote(text) if self == Self::Chinese => Block::Quote(self.half(text).into()),
            Block::Quote(text) => Block::Quote(self.prose(text)?),
            Block::Item(marker, text) => Block::Item(marker.clone(), self.prose(text)?),
            Block::Table(rows) => Block::Table(rows.iter().map(|row| self.row(row)).collect()),
            Block::Code(..) => block.clone(),
        })
    }

    /// Nothing, if the text is in the other language alone.
    fn prose(self, text: &str) -> Option<String> {
        let half = self.half(text);
        Self::of(half).is_none_or(|language| language == self).then(|| half.into())
    }

    fn row(self, cells: &[String]) -> Vec<String> {
        cells.iter().map(|cell| self.half(cell).into()).collect()
    }
}

fn has_word_with(text: &str, wanted: fn(char) -> bool) -> bool {
    spans(text).iter().any(|span| match span {
        Span::Plain(words) | Span::Bold(words) => words.contains(wanted),
        Span::Code(_) | Span::Link(..) => false,
    })
}
