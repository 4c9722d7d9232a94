//! Takes the text for a card out of a section of a learner's note.

use super::headings::{self, Meaning};
use super::outline::{Line, Section};
use super::{AS_WRITTEN, Part, Use};
use crate::kata::note::{Block, code};

const COSTS: [&str; 4] = ["time", "space", "時間", "空間"];
const PLACEHOLDERS: [&str; 6] = ["todo", "tbd", "wip", "待補", "待補充", "待完成"];

/// The runs that open as `- **Pattern:** …` does, and the section's other lines.
pub(super) fn labelled_lines(section: &Section, used: Use) -> (Vec<(Part, Vec<Line>)>, Vec<Line>) {
    let is_approach = matches!(section.meaning, Some(Meaning::Approach | Meaning::Method));
    if used != Use::Nothing && (used == Use::OffTopic || !is_approach) {
        return (Vec::new(), section.lines.clone());
    }
    let (mut labelled, mut rest, mut is_open) =
        (Vec::<(Part, Vec<Line>)>::new(), Vec::new(), false);
    for line in &section.lines {
        let label = line.text.split_once([':', '：']).filter(|_| line.fence.is_none());
        let part = label.and_then(|(label, text)| match headings::of_unmarked(label) {
            _ if is_placeholder(text) => None,
            Some(Meaning::Card(part)) => Some(part),
            // Under an approach, the line is on that card already.
            Some(Meaning::Approach | Meaning::Method) if used == Use::Nothing => {
                Some(Part::Pattern)
            }
            _ => (text.contains("O(") && COSTS.contains(&headings::words(label).as_str()))
                .then_some(Part::Complexity),
        });
        if let (Some(part), Some((label, text))) = (part, label) {
            let text = if label.matches("**").count() == 1 {
                text.replacen("**", "", 1)
            } else {
                text.into()
            };
            let text =
                if part == Part::Complexity { line.text.clone() } else { text.trim().into() };
            labelled.push((part, vec![Line { text, fence: None }]));
            is_open = true;
            continue;
        }
        let is_bare = labelled.last().is_some_and(|(_, lines)| lines[0].text.is_empty());
        let is_sibling = label.is_some() && !is_bare && !line.text.starts_with(' ')
            || line.text.starts_with("- ") && !is_bare;
        is_open &= line.fence.is_some() || !line.text.is_empty() && !is_sibling;
        match labelled.last_mut().filter(|_| is_open) {
            Some((_, lines)) => lines.push(line.clone()),
            None => rest.push(line.clone()),
        }
    }
    if section.meaning == Some(Meaning::Method) && used != Use::Nothing {
        rest.retain(|line| line.fence.is_none());
    }
    (labelled, rest)
}

fn is_placeholder(text: &str) -> bool {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    text.starts_with("TODO") || text.len() < 20 && PLACEHOLDERS.contains(&&*headings::words(text))
}

/// Whether all that it has is a placeholder, or the code of a solution.
pub(super) fn has_no_answer(section: &Section) -> bool {
    let is_method = section.meaning == Some(Meaning::Method);
    let is_text = |line: &&Line| !(line.text.is_empty() || is_method && line.fence.is_some());
    let lines: Vec<Line> = section.lines.iter().filter(is_text).cloned().collect();
    if lines.is_empty() {
        return is_method;
    }
    lines.iter().all(|line| is_placeholder(&line.text)) || is_method && has_program(&lines)
}

fn has_program(lines: &[Line]) -> bool {
    let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    !code::blocks(&texts.join("\n")).is_empty()
}

/// A heading stays where it says more than the card's question does.
pub(super) fn under_heading(section: &Section, part: Part, text: Option<String>) -> Option<String> {
    let heading = section.heading.to_lowercase();
    let names_a_cost = part == Part::Complexity && COSTS.iter().any(|word| heading.contains(word));
    match (section.meaning, text) {
        (Some(Meaning::Card(own)), text) if own == part && !names_a_cost => text,
        (_, Some(text)) => Some(format!("{}:\n{text}", section.heading)),
        (None, None) => Some(section.heading.clone()),
        (Some(_), None) => None,
    }
}

pub(super) fn as_written(text: String) -> Block {
    Block::Code(AS_WRITTEN.into(), text)
}

/// The lines as they were written, less the marks for bold and code. `None` if they are blank.
pub(super) fn shown(lines: &[Line]) -> Option<String> {
    let line =
        |line: &Line| if line.fence.is_some() { line.text.clone() } else { unmarked(&line.text) };
    let text = lines.iter().map(line).collect::<Vec<_>>().join("\n");
    Some(text.trim_matches('\n').to_string()).filter(|text| !text.is_empty())
}

/// `a**2 + b**2` keeps its stars, since bold opens only at the start of a word.
fn unmarked(line: &str) -> String {
    let is_bold = |text: &str| {
        text.split_once("**").is_some_and(|(before, after)| {
            !before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")]".contains(c))
                && after.starts_with(char::is_alphabetic)
                && after.matches("**").count() % 2 == 1
        })
    };
    let pieces: Vec<&str> = line.split('`').collect();
    if pieces.len().is_multiple_of(2) {
        return line.into();
    }
    let piece = |(at, text): (usize, &&str)| {
        if at % 2 == 0 && is_bold(text) { text.replace("**", "") } else { text.to_string() }
    };
    pieces.iter().enumerate().map(piece).collect()
}
