//! A note that the learner wrote, in any form. Its text is never read as our Markdown.

mod headings;
pub mod key_lines;
pub mod lessons;
mod link;
pub mod marks;
mod name;
mod numbers;
mod outline;
mod part;
mod scope;
mod usage;
mod wording;

pub use name::Known;
pub use part::Part;
pub use wording::AS_WRITTEN;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::markdown::Block;
use super::phrases::traditional;
use crate::kata::text::{harmless, shorten};
use headings::Meaning;
use outline::{Outline, Section};
use usage::Use;
use wording::Yield;

/// The language of a `Block::Code` that holds one of the learner's headings.
pub const HEADING_AS_WRITTEN: &str = "heading as written";
const MAX_HEADING_WIDTH: usize = 200;

#[derive(Clone)]
pub struct OwnNote {
    pub number: u32,
    /// Such as `Dungeon Game`: ours if the problem is carried. It may be empty.
    pub name: String,
    pub difficulty: Option<&'static str>,
    sections: Vec<(Section, Use)>,
    answers: OnceCell<BTreeMap<Part, Vec<Block>>>,
}

impl OwnNote {
    /// `number` is given for a note that was placed before, so that no edit can move its cards.
    /// An error says why it is about no one problem, and continues "it …".
    pub fn parse(
        text: &str,
        file_name: &str,
        number: Option<u32>,
        known: &dyn Known,
    ) -> Result<Self, String> {
        let mut outline = Outline::parse(text);
        let number = match number {
            Some(number) => number,
            None => name::find_number(&outline, file_name, known)?,
        };
        let name = name::find_name(&outline, &harmless(file_name).replace('\n', " "), number);
        let difficulty = outline.prose().find_map(difficulty);
        let on_topic = scope::on_topic(&outline.sections, number, &name, known);
        let uses = usage::assign(&mut outline.sections, &on_topic);
        let name = known.titles_of(number).map_or(name, |[english, _]| english);
        let sections = outline.sections.into_iter().zip(uses).collect();
        Ok(Self { number, name, difficulty, sections, answers: OnceCell::new() })
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() {
            return title_by_number(self.number);
        }
        format!("{} {}", self.number, self.name)
    }

    /// What it says for each card.
    pub fn answers(&self) -> &BTreeMap<Part, Vec<Block>> {
        self.answers.get_or_init(|| self.gather_answers())
    }

    /// Whether it has nothing but a title and the heading for lessons.
    pub fn is_blank(&self) -> bool {
        self.sections.iter().all(|(section, _)| {
            (section.level <= 1 || lessons::are_in(section))
                && section.lines.iter().all(|line| line.text.is_empty())
        })
    }

    fn gather_answers(&self) -> BTreeMap<Part, Vec<Block>> {
        let mut answers = BTreeMap::new();
        for (section, used) in &self.sections {
            for (part, blocks) in Yield::of(section, *used).answers {
                wording::append(answers.entry(part).or_default(), blocks);
            }
        }
        answers
    }

    /// The sections about this problem whose text is on no card.
    pub fn headings_on_no_card(&self) -> Vec<String> {
        let mut headings = Vec::new();
        for (section, used) in &self.sections {
            let Yield { answers, lines_left } = Yield::of(section, *used);
            match (section.heading.as_str(), lines_left) {
                // One opening line is the title.
                (_, 0) | ("", 1) => {}
                ("", _) => headings.push("the opening lines".into()),
                (heading, _) if answers.is_empty() => headings.push(heading.into()),
                (heading, _) => headings.push(format!("part of {heading}")),
            }
        }
        headings
    }

    pub fn headings_off_topic(&self) -> Vec<String> {
        let off_topic = self.sections.iter().filter(|(_, used)| *used == Use::OffTopic);
        off_topic.map(|(section, _)| section.heading.clone()).collect()
    }

    /// All of it, to read.
    pub fn blocks(&self) -> Vec<Block> {
        self.sections.iter().flat_map(|(section, _)| to_read(section)).collect()
    }

    /// The first section with such a heading, to read.
    pub fn section(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Vec<Block>> {
        let (section, _) = self.sections.iter().find(|(one, _)| is_wanted(&one.heading))?;
        Some(to_read(section))
    }

    /// Whether this line of the text, counted from 0, is about another problem or topic.
    pub fn is_off_topic(&self, line: usize) -> bool {
        let section = self.sections.iter().rfind(|(section, _)| section.first_line <= line);
        section.is_some_and(|(_, used)| *used == Use::OffTopic)
    }
}

/// For a problem whose name we do not know.
pub fn title_by_number(number: u32) -> String {
    format!("LeetCode {number}")
}

/// Which part a heading asks for, as `kata show` is given one.
pub fn part_named(heading: &str) -> Option<Part> {
    match headings::of_marked(heading)? {
        Meaning::Card(part) => Some(part),
        _ => None,
    }
}

fn to_read(section: &Section) -> Vec<Block> {
    let mut blocks = if lessons::are_in(section) {
        lessons::blocks(section)
    } else {
        wording::blocks(&section.lines)
    };
    if !section.heading.is_empty() {
        let heading = shorten(&section.heading, MAX_HEADING_WIDTH);
        blocks.insert(0, Block::Code(HEADING_AS_WRITTEN.into(), heading));
    }
    blocks
}

fn difficulty(line: &str) -> Option<&'static str> {
    let line = line.to_ascii_lowercase();
    // Every line is asked, and to convert one is slow.
    if !["difficulty", "tags", "難", "难"].iter().any(|start| line.contains(start)) {
        return None;
    }
    let line: String = line.chars().map(traditional).collect();
    let (_, rest) =
        ["difficulty", "難易度", "難度", "tags"].iter().find_map(|label| line.split_once(label))?;
    for (english, chinese) in [("easy", "簡單"), ("medium", "中等"), ("hard", "困難")] {
        if rest.contains(english) || rest.contains(chinese) {
            return Some(english);
        }
    }
    None
}
