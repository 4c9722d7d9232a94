//! Takes the text for a card out of a section of a learner's note.

use super::headings::{self, Meaning};
use super::lessons;
use super::marks::without_site_markup;
use super::outline::{Line, Section, is_rule};
use super::part::Part;
use super::usage::Use;
use crate::kata::note::markdown::Block;

/// The language of a `Block::Code` that holds the learner's prose. `marks::runs` reads its lines.
pub const AS_WRITTEN: &str = "as written";
const COSTS: [&str; 4] = ["time", "space", "時間", "空間"];
const PLACEHOLDERS: [&str; 6] = ["todo", "tbd", "wip", "待補", "待補充", "待完成"];
/// How a line starts that makes its block a whole program, in any of LeetCode's usual languages.
const PROGRAM_OPENINGS: [&str; 4] = ["class ", "public class ", "impl ", "object Solution"];

/// What one section gives to the cards.
#[derive(Default)]
pub struct Yield {
    pub answers: Vec<(Part, Vec<Block>)>,
    /// How many of its lines are on no card. A program within an answer is not counted.
    pub lines_left: usize,
}

impl Yield {
    pub fn of(section: &Section, used: Use) -> Self {
        let mut result = Self::default();
        if used == Use::OffTopic && !lessons::are_in(section) {
            return result;
        }
        if lessons::are_in(section) {
            result.add(Part::Lessons, lessons::blocks(section));
            return result;
        }
        let (labelled, rest) = split_off_labelled(section, used);
        for (part, lines) in labelled {
            result.add(part, blocks(&for_a_card(&lines, false)));
        }
        let written = rest.iter().filter(|line| !is_blank(line)).count();
        let lines = for_a_card(&rest, section.meaning == Some(Meaning::Method));
        let has_answer = lines.iter().any(|line| !is_blank(line) && !is_placeholder(&line.text));
        match used {
            Use::Answers(part) if has_answer => {
                result.add(part, under_heading(section, part, blocks(&lines)));
            }
            // Under a card's heading, a heading may be all that there is to say.
            Use::Answers(part)
                if section.meaning.is_none() && is_a_point(section, part) && !has_text(section) =>
            {
                result.add(part, vec![as_written(section.heading.clone())]);
            }
            _ => result.lines_left = written,
        }
        result
    }

    fn add(&mut self, part: Part, blocks: Vec<Block>) {
        if !blocks.is_empty() {
            self.answers.push((part, blocks));
        }
    }
}

/// Whether a heading says something, where another only names what is to follow.
fn is_a_point(section: &Section, part: Part) -> bool {
    part != Part::Takeaways
        && (section.level > 2 || headings::by_keyword(&section.heading).is_none())
}

fn has_text(section: &Section) -> bool {
    !section.lines.iter().all(is_blank)
}

fn is_blank(line: &Line) -> bool {
    line.text.trim().is_empty() || line.block.is_none() && is_rule(&line.text)
}

/// The runs that open as `- **Pattern:** …` does, and the section's other lines.
fn split_off_labelled(section: &Section, used: Use) -> (Vec<(Part, Vec<Line>)>, Vec<Line>) {
    let is_approach = matches!(section.meaning, Some(Meaning::Approach | Meaning::Method));
    if !is_approach && !matches!(used, Use::Nothing | Use::Answers(Part::Takeaways)) {
        return (Vec::new(), section.lines.clone());
    }
    let mut labelled: Vec<(Part, Vec<Line>)> = Vec::new();
    let mut rest = Vec::new();
    let mut is_open = false;
    for line in &section.lines {
        if let Some((part, text)) = label_of(line, is_approach) {
            labelled.push((part, vec![Line { text, block: None }]));
            is_open = true;
        } else if let Some((_, run)) = labelled.last_mut()
            && is_open
            && goes_on(run, line)
        {
            run.push(line.clone());
        } else {
            is_open = false;
            rest.push(line.clone());
        }
    }
    (labelled, rest)
}

/// The part that a line's label names, and the text for it.
fn label_of(line: &Line, is_under_approach: bool) -> Option<(Part, String)> {
    let (label, text) = line.text.split_once([':', '：'])?;
    if line.block.is_some() || is_placeholder(text) {
        return None;
    }
    let part = match headings::of_unmarked(label) {
        Some(Meaning::Card(part)) => part,
        // Under an approach, the line is on that card already.
        Some(Meaning::Approach | Meaning::Method) if !is_under_approach => Part::Pattern,
        _ if text.contains("O(") && COSTS.contains(&headings::words(label).as_str()) => {
            Part::Complexity
        }
        _ => return None,
    };
    if part == Part::Complexity {
        return Some((part, line.text.clone()));
    }
    // The stars that close a bold label may stand after its colon.
    let is_left_open = label.matches("**").count() == 1;
    let text = if is_left_open { text.replacen("**", "", 1) } else { text.into() };
    Some((part, text.trim().into()))
}

/// Whether a line belongs to the labelled run before it, and is not its sibling.
fn goes_on(run: &[Line], line: &Line) -> bool {
    let text = &line.text;
    let is_label_alone = run[0].text.is_empty();
    let is_sibling = text.starts_with("- ") || text.contains([':', '：']) && !text.starts_with(' ');
    line.block.is_some() || !text.is_empty() && (is_label_alone || !is_sibling)
}

fn is_placeholder(text: &str) -> bool {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    text.starts_with("TODO") || text.len() < 20 && PLACEHOLDERS.contains(&&*headings::words(text))
}

/// The lines without whole programs, or without any code, and without a site's own markup.
fn for_a_card(lines: &[Line], drops_all_code: bool) -> Vec<Line> {
    let mut kept = Vec::new();
    for run in lines.chunk_by(|a, b| a.block == b.block) {
        if run[0].block.is_none() {
            for line in run {
                let text = without_site_markup(&line.text).trim_end().to_string();
                if !text.is_empty() || line.text.is_empty() {
                    kept.push(Line { text, block: None });
                }
            }
        } else if !drops_all_code && !run.iter().any(opens_a_program) {
            kept.extend_from_slice(run);
        }
    }
    kept
}

fn opens_a_program(line: &Line) -> bool {
    PROGRAM_OPENINGS.iter().any(|opening| line.text.trim_start().starts_with(opening))
}

/// A heading stays where it says more than the card's question does.
fn under_heading(section: &Section, part: Part, mut blocks: Vec<Block>) -> Vec<Block> {
    let heading = headings::words(&section.heading);
    let names_a_cost = part == Part::Complexity && COSTS.iter().any(|word| heading.contains(word));
    if section.meaning == Some(Meaning::Card(part)) && part != Part::Takeaways && !names_a_cost {
        return blocks;
    }
    let label = format!("{}:", without_site_markup(&section.heading).trim_end());
    match blocks.first_mut() {
        Some(Block::Code(kind, text)) if kind == AS_WRITTEN => *text = format!("{label}\n{text}"),
        _ => blocks.insert(0, as_written(label)),
    }
    blocks
}

pub fn as_written(text: String) -> Block {
    Block::Code(AS_WRITTEN.into(), text)
}

/// The prose and the code in these lines, each without the blank lines and rules around it.
pub fn blocks(lines: &[Line]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for run in lines.chunk_by(|a, b| a.block == b.block) {
        let Some(first) = run.iter().position(|line| !is_blank(line)) else { continue };
        let last = run.iter().rposition(|line| !is_blank(line)).unwrap_or(first);
        let texts: Vec<&str> = run[first..=last].iter().map(|line| line.text.as_str()).collect();
        let language = if run[0].block.is_some() { "" } else { AS_WRITTEN };
        blocks.push(Block::Code(language.into(), texts.join("\n")));
    }
    blocks
}

/// Adds to an answer, so that prose which follows prose is its next paragraph.
pub fn append(answer: &mut Vec<Block>, more: Vec<Block>) {
    for block in more {
        match (answer.last_mut(), block) {
            (Some(Block::Code(kind, text)), Block::Code(next_kind, next))
                if kind == AS_WRITTEN && next_kind == AS_WRITTEN =>
            {
                *text += "\n\n";
                *text += &next;
            }
            (_, block) => answer.push(block),
        }
    }
}
