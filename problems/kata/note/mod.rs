//! A study note: the one source for `show`, the cards, the reasons in a diagnosis and the export.

pub mod chapter;
pub mod code;
pub mod concept;
pub mod hearing;
pub mod key;
mod language;
pub mod markdown;
pub mod overview;
pub mod own;
mod phrases;
mod spelling;
pub mod spoken;

pub use language::{Bilingual, Language, halves};
pub use markdown::Block;

use markdown::{Span, spans, split_off_code};

/// What a new note holds wherever something is still to be written.
pub const UNFINISHED: &str = "TODO";

pub struct Note {
    /// What a reader sees. No comment is left in a list item.
    pub blocks: Vec<Block>,
    comments: Vec<Comment>,
}

/// The `<!-- comment -->` that ended a list item.
struct Comment {
    item: String,
    text: String,
}

/// A heading and what stands under it.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub heading: &'a str,
    pub body: &'a [Block],
}

/// What the note says under ``### Title · 標題 `mistake_id` ``.
pub struct NotedMistake<'a> {
    pub id: &'a str,
    /// It names the fault, so it must not stand in a question. A heading may have the id alone.
    pub title: Option<Bilingual<'a>>,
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

/// What a witness says of a mistake that panics, as the lines above it are Python's.
pub const CRASHES: &str = "crashes";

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

impl<'a> NotedMistake<'a> {
    fn of(section: Section<'a>) -> Self {
        let (title, id) = mistake_heading(section.heading);
        let mut reason = section.body.to_vec();
        reason.retain(|block| matches!(block, Block::Paragraph(_)) && Claim::of(block).is_none());
        Self {
            id,
            title,
            sketch: section.body.iter().find(|block| matches!(block, Block::Code(..))),
            witness: section.body.iter().find_map(Claim::of),
            reason,
        }
    }
}

/// The title and the id in a mistake's heading.
pub fn mistake_heading(heading: &str) -> (Option<Bilingual<'_>>, &str) {
    match split_off_code(heading) {
        Some(("", id)) => (None, id),
        Some((title, id)) => (Some(Bilingual::of(title)), id),
        None => (None, heading),
    }
}

/// The input in a worked example's first line, `$ kata trace 174 'INPUT'`.
pub fn traced_input(block: &str) -> Option<&str> {
    let command = block.lines().next()?.strip_prefix("$ kata trace ")?;
    command.split_once(" '")?.1.strip_suffix('\'')
}

impl From<Vec<Block>> for Note {
    fn from(blocks: Vec<Block>) -> Self {
        Self { blocks, comments: Vec::new() }
    }
}

impl Note {
    pub fn parse(markdown: &str) -> Self {
        let mut note = Self::from(markdown::parse(markdown));
        for block in &mut note.blocks {
            if let Block::Item(_, item) = block
                && let Some((shown, comment)) = markdown::split_off_comment(item)
            {
                let comment = Comment { item: shown.into(), text: comment.into() };
                item.clone_from(&comment.item);
                note.comments.push(comment);
            }
        }
        note
    }

    fn comment_on(&self, item: &str) -> Option<&str> {
        let comment = self.comments.iter().find(|comment| comment.item == item)?;
        Some(&comment.text)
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

    /// What stands under a heading, or nothing if the note has no such section.
    pub fn body(&self, key: &str) -> &[Block] {
        self.section(key).map_or(&[], |section| section.body)
    }

    /// The Problem section, which has no spoilers.
    pub fn statement(&self) -> &[Block] {
        self.body("problem")
    }

    /// The input that the worked example traces.
    pub fn example_input(&self) -> Option<&str> {
        self.body("worked-example").iter().find_map(|block| match block {
            Block::Code(_, text) => traced_input(text),
            _ => None,
        })
    }

    pub fn mistakes(&self) -> Vec<NotedMistake<'_>> {
        split(self.body("common-mistakes"), 3).into_iter().map(NotedMistake::of).collect()
    }

    pub fn follow_ups(&self) -> Vec<FollowUp> {
        self.body("follow-ups").iter().filter_map(FollowUp::of).collect()
    }
}

impl FollowUp {
    fn of(block: &Block) -> Option<Self> {
        let Block::Item(_, text) = block else { return None };
        let (english, chinese) = halves(text)?;
        let (asked, answered) = english.split_once("? ")?;
        let (asked_in_chinese, answered_in_chinese) = chinese.split_once('？')?;
        Some(Self {
            question: format!("{asked}? · {asked_in_chinese}？"),
            answer: vec![
                Block::Paragraph(answered.into()),
                Block::Paragraph(answered_in_chinese.into()),
            ],
        })
    }
}

/// `lc0174_dungeon_game` is `174 dungeon game`.
pub fn title_of_module(module: &str) -> String {
    module.trim_start_matches("lc").trim_start_matches('0').replace('_', " ")
}

/// Whether nothing in these blocks is still to be written.
pub fn is_finished(blocks: &[Block]) -> bool {
    blocks.iter().flat_map(Block::texts).all(|text| !text.contains(UNFINISHED))
}

/// The targets of the links in some blocks.
pub fn links(blocks: &[Block]) -> Vec<&str> {
    let prose = blocks.iter().filter(|block| !matches!(block, Block::Code(..)));
    let mut targets = Vec::new();
    for span in prose.flat_map(Block::texts).flat_map(spans) {
        if let Span::Link(_, target) = span {
            targets.push(target);
        }
    }
    targets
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
