//! A study note: the one source for `show`, the cards, the reasons in a diagnosis and the export.

pub mod chapter;
pub mod concept;
mod language;
pub mod markdown;

pub use language::{Language, halves};
pub use markdown::Block;

use markdown::{Span, spans};

pub struct Note {
    pub blocks: Vec<Block>,
}

/// A heading and what stands under it.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub heading: &'a str,
    pub body: &'a [Block],
}

/// What the note says under `### mistake_id`.
pub struct NotedMistake<'a> {
    pub id: &'a str,
    /// The wrong lines, in pseudocode.
    pub sketch: Option<&'a Block>,
    pub witness: Option<Claim<'a>>,
    /// The paragraphs that say why, in both languages.
    pub reason: Vec<Block>,
}

/// ``` `input` → `right` ✓ ```, or ``` `input` → `wrong` ✗ `right` ✓ ```. Tests recompute these.
#[derive(Debug, PartialEq)]
pub struct Claim<'a> {
    pub input: &'a str,
    pub wrong: Option<&'a str>,
    pub right: &'a str,
}

impl<'a> Claim<'a> {
    pub fn of(block: &'a Block) -> Option<Self> {
        let (Block::Paragraph(text) | Block::Item(_, text)) = block else { return None };
        match text.split('`').map(str::trim).collect::<Vec<_>>()[..] {
            ["", input, "→", right, "✓"] => Some(Self { input, wrong: None, right }),
            ["", input, "→", wrong, "✗", right, "✓"] => {
                Some(Self { input, wrong: Some(wrong), right })
            }
            _ => None,
        }
    }
}

impl<'a> Section<'a> {
    /// The English heading as a word: `Base case · 初始條件` is `base-case`.
    pub fn key(&self) -> String {
        Language::English.half(self.heading).to_lowercase().replace(' ', "-")
    }

    pub fn subsections(&self) -> Vec<Section<'a>> {
        split(self.body, 3)
    }
}

impl Note {
    pub fn parse(markdown: &str) -> Self {
        Self { blocks: markdown::parse(markdown) }
    }

    /// The English title, such as `174 Dungeon Game`.
    pub fn title(&self) -> String {
        let heading = split(&self.blocks, 1).first().map_or("", |section| section.heading);
        Language::English.half(heading).replacen(". ", " ", 1)
    }

    /// The English for a column, such as `Difficulty`, of the table under the title.
    pub fn fact(&self, name: &str) -> Option<&str> {
        let Block::Table(rows) = self.blocks.get(1)? else { return None };
        let column = rows.first()?.iter().position(|cell| Language::English.half(cell) == name)?;
        Some(Language::English.half(rows.get(1)?.get(column)?))
    }

    pub fn sections(&self) -> Vec<Section<'_>> {
        split(&self.blocks, 2)
    }

    pub fn section(&self, key: &str) -> Option<Section<'_>> {
        self.sections().into_iter().find(|section| section.key() == key)
    }

    /// The Problem section, which has no spoilers.
    pub fn statement(&self) -> &[Block] {
        self.section("problem").map_or(&[], |section| section.body)
    }

    pub fn mistakes(&self) -> Vec<NotedMistake<'_>> {
        let sections = self.section("common-mistakes").map_or(Vec::new(), |all| all.subsections());
        let is_prose =
            |block: &&Block| matches!(block, Block::Paragraph(_)) && Claim::of(block).is_none();
        let noted = sections.into_iter().map(|section| NotedMistake {
            id: section.heading.trim_matches('`'),
            sketch: section.body.iter().find(|block| matches!(block, Block::Code(..))),
            witness: section.body.iter().find_map(Claim::of),
            reason: section.body.iter().filter(is_prose).cloned().collect(),
        });
        noted.collect()
    }
}

/// The targets of the links in some blocks.
pub fn links(blocks: &[Block]) -> Vec<&str> {
    let texts = blocks.iter().flat_map(|block| match block {
        Block::Heading(_, text)
        | Block::Paragraph(text)
        | Block::Quote(text)
        | Block::Item(_, text) => vec![text],
        Block::Table(rows) => rows.iter().flatten().collect(),
        Block::Code(..) => Vec::new(),
    });
    let target = |span| if let Span::Link(_, target) = span { Some(target) } else { None };
    texts.flat_map(|text| spans(text)).filter_map(target).collect()
}

fn split(blocks: &[Block], level: usize) -> Vec<Section<'_>> {
    let ends_section = |block: &Block| matches!(block, Block::Heading(other, _) if *other <= level);
    let runs = blocks.chunk_by(|_, next| !ends_section(next));
    runs.filter_map(|run| match run {
        [Block::Heading(found, heading), body @ ..] if *found == level => {
            Some(Section { heading, body })
        }
        _ => None,
    })
    .collect()
}
