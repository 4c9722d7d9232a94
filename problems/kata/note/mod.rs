//! A study note: the one source for `show`, the cards, the reasons in a diagnosis and the export.

pub mod chapter;
pub mod code;
pub mod concept;
mod language;
pub mod markdown;
pub mod own;

pub use language::{Language, halves};
pub use markdown::Block;

use markdown::{Span, spans};

/// What a new note holds wherever something is still to be written.
pub const UNFINISHED: &str = "TODO";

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

/// A list item of the form `Question? Answer. · 問題？答案。`
pub struct FollowUp {
    /// As `English · 中文`.
    pub question: String,
    pub answer: Vec<Block>,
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

    /// Such as `地下城遊戲`.
    pub fn chinese_title(&self) -> Option<&str> {
        Some(halves(split(&self.blocks, 1).first()?.heading)?.1)
    }

    /// The title, or the module's name while the note has none.
    pub fn title_or(&self, module: &str) -> String {
        let title = self.title();
        let english = title.split(" · ").next().unwrap_or_default();
        let is_written = english.contains(char::is_alphabetic) && !english.contains(UNFINISHED);
        if is_written { english.into() } else { title_of_module(module) }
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

    pub fn follow_ups(&self) -> Vec<FollowUp> {
        let split_item = |block: &Block| {
            let Block::Item(_, text) = block else { return None };
            let (english, chinese) = halves(text)?;
            let (asked, answered) = english.split_once("? ")?;
            let (asked_in_chinese, answered_in_chinese) = chinese.split_once('？')?;
            Some(FollowUp {
                question: format!("{asked}? · {asked_in_chinese}？"),
                answer: vec![
                    Block::Paragraph(answered.into()),
                    Block::Paragraph(answered_in_chinese.into()),
                ],
            })
        };
        let items = self.section("follow-ups").map_or(&[][..], |section| section.body);
        items.iter().filter_map(split_item).collect()
    }
}

/// `lc0174_dungeon_game` is `174 dungeon game`.
pub fn title_of_module(module: &str) -> String {
    module.trim_start_matches("lc").trim_start_matches('0').replace('_', " ")
}

/// Whether nothing in these blocks is still to be written.
pub fn is_finished(blocks: &[Block]) -> bool {
    blocks.iter().all(|block| match block {
        Block::Heading(_, text)
        | Block::Paragraph(text)
        | Block::Quote(text)
        | Block::Item(_, text)
        | Block::Code(_, text) => !text.contains(UNFINISHED),
        Block::Table(rows) => rows.iter().flatten().all(|cell| !cell.contains(UNFINISHED)),
    })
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
