//! A note that the learner wrote, in any form. Its text is never read as markup.

mod headings;
mod name;
mod outline;
mod scope;
mod wording;

pub use name::Known;

use std::collections::BTreeMap;

use super::Block;
use crate::kata::text::{harmless, is_invisible, shorten};
use headings::Meaning;
use outline::{Outline, Section, UNMARKED};
use wording::{as_written, has_no_answer, labelled_lines, shown, under_heading};

/// The language of a `Block::Code` that holds prose to show as it is.
pub const AS_WRITTEN: &str = "as written";
/// Later sections make no cards. No note comes near this, and it bounds the work on one.
const MAX_SECTIONS: usize = 500;
const MAX_HEADING_WIDTH: usize = 200;
const EMOJI_JOINER: char = '\u{200D}';

/// What a section can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    State,
    BaseCase,
    Transition,
    Complexity,
    Mistakes,
    Spoken,
    Pattern,
}

pub struct OwnNote {
    pub number: u32,
    /// Such as `Dungeon Game`: ours if the problem is carried. It may be empty.
    pub name: String,
    pub difficulty: Option<&'static str>,
    sections: Vec<(Section, Use)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Answers(Part),
    Nothing,
    /// It is about another problem or topic.
    OffTopic,
}

impl OwnNote {
    /// `number` is given for a note that was placed before, so that no edit can move its cards.
    pub fn parse(
        text: &str,
        file_stem: &str,
        number: Option<u32>,
        known: &dyn Known,
    ) -> Result<Self, String> {
        let spaced =
            |letter: char| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter };
        let text: String =
            text.chars().filter(|&c| c == EMOJI_JOINER || !is_invisible(c)).map(spaced).collect();
        let outline = Outline::parse(&harmless(&text));
        let number = number.map_or_else(|| name::find_number(&outline, file_stem, known), Ok)?;
        let name = name::find_name(&outline, &harmless(file_stem), number);
        let difficulty = outline.prose().find_map(difficulty);
        let examined = &outline.sections[..outline.sections.len().min(MAX_SECTIONS)];
        let on_topic = scope::on_topic(examined, number, &name, known);
        let name = known.titles_of(number).map_or(name, |[english, _]| english);
        Ok(Self { number, name, difficulty, sections: assign(outline.sections, &on_topic) })
    }

    /// Such as `lc0746`.
    pub fn id(&self) -> String {
        format!("lc{:04}", self.number)
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.number, if self.name.is_empty() { "(untitled)" } else { &self.name })
    }

    /// What it says for each card, in the order in which cards are learned.
    pub fn answers(&self) -> Vec<(Part, Block)> {
        let mut texts: BTreeMap<Part, Vec<String>> = BTreeMap::new();
        for (section, used) in &self.sections {
            let (labelled, rest) = labelled_lines(section, *used);
            for (part, lines) in labelled {
                texts.entry(part).or_default().extend(shown(&lines));
            }
            if let Use::Answers(part) = *used {
                texts.entry(part).or_default().extend(under_heading(section, part, shown(&rest)));
            }
        }
        texts.retain(|_, texts| !texts.is_empty());
        texts.into_iter().map(|(part, texts)| (part, as_written(texts.join("\n\n")))).collect()
    }

    /// The headings whose text is on no card: those about this problem, then those that are not.
    pub fn left_out(&self) -> [Vec<String>; 2] {
        let unused = |(section, used): &(Section, Use)| {
            let (labelled, rest) = labelled_lines(section, *used);
            let rest = shown(&rest).filter(|_| *used == Use::Nothing)?;
            match section.heading.as_str() {
                // One line is the title.
                "" => rest.contains('\n').then(|| "the opening lines".into()),
                heading if labelled.is_empty() => Some(heading.into()),
                heading => Some(format!("part of {heading}")),
            }
        };
        let off_topic = self.sections.iter().filter(|(_, used)| *used == Use::OffTopic);
        [
            self.sections.iter().filter_map(unused).collect(),
            off_topic.map(|(section, _)| section.heading.clone()).collect(),
        ]
    }

    /// All of it, to read.
    pub fn blocks(&self) -> Vec<Block> {
        let blocks = |(section, _): &(Section, Use)| {
            let heading = (!section.heading.is_empty())
                .then(|| Block::Heading(2, shorten(&section.heading, MAX_HEADING_WIDTH)));
            heading.into_iter().chain(shown(&section.lines).map(as_written))
        };
        self.sections.iter().flat_map(blocks).collect()
    }

    /// Whether this line of the text, counted from 0, is about another problem or topic.
    pub fn is_off_topic(&self, line: usize) -> bool {
        let section = self.sections.iter().rfind(|(section, _)| section.first_line <= line);
        section.is_some_and(|(_, used)| *used == Use::OffTopic)
    }
}

/// Which part a heading asks for, as `kata show` is given one.
pub fn part_named(heading: &str) -> Option<Part> {
    match headings::of_marked(heading)? {
        Meaning::Card(part) => Some(part),
        _ => None,
    }
}

fn assign(sections: Vec<Section>, on_topic: &[bool]) -> Vec<(Section, Use)> {
    let has = |part| {
        sections
            .iter()
            .zip(on_topic)
            .any(|(one, &is_on)| is_on && one.meaning == Some(Meaning::Card(part)))
    };
    let defended = [Part::Transition, Part::State].into_iter().find(|&part| has(part));
    let mut parents: Vec<(usize, Use)> = Vec::new();
    let mut assigned = Vec::new();
    for (at, mut section) in sections.into_iter().enumerate() {
        parents.retain(|&(level, _)| level < section.level);
        let parent = parents.last().map(|&(_, used)| used).filter(|_| section.level < UNMARKED);
        // Under the mistakes, `Base case` names a mistake.
        if parent == Some(Use::Answers(Part::Mistakes))
            && section.meaning != Some(Meaning::Card(Part::Spoken))
        {
            section.meaning = None;
        }
        let used = match (on_topic.get(at), section.meaning, parent) {
            (None | Some(false), ..) => Use::OffTopic,
            // The title may end in any word.
            _ if !name::numbers_in(&section.heading).is_empty() && section.level == 1 => {
                Use::Nothing
            }
            (_, Some(Meaning::Card(part)), _) => Use::Answers(part),
            (_, Some(Meaning::Approach | Meaning::Method), _) => Use::Answers(Part::Pattern),
            (_, Some(Meaning::Proof), _) => Use::Answers(defended.unwrap_or(Part::Pattern)),
            (_, None, Some(Use::Answers(part))) => Use::Answers(part),
            _ => Use::Nothing,
        };
        // What stands under a solution is mostly its code.
        let is_method = section.meaning == Some(Meaning::Method);
        parents.push((section.level, if is_method { Use::Nothing } else { used }));
        let used =
            if used != Use::OffTopic && has_no_answer(&section) { Use::Nothing } else { used };
        assigned.push((section, used));
    }
    assigned
}

fn difficulty(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let (_, rest) =
        ["difficulty", "難易度", "難度", "tags"].iter().find_map(|label| line.split_once(label))?;
    let names = [("easy", "簡單"), ("medium", "中等"), ("hard", "困難")];
    names
        .into_iter()
        .find(|(english, chinese)| rest.contains(english) || rest.contains(chinese))
        .map(|name| name.0)
}
