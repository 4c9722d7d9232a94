//! The lessons that `kata note` keeps: a list under a heading of its own, which is read literally.

use super::outline::Section;
use crate::kata::note::markdown::Block;

pub const HEADING: &str = "Lessons · 學到的事";
/// The language of a `Block::Code` that holds prose in which nothing is a mark.
pub const LITERAL: &str = "literal";

pub(super) fn are_in(section: &Section) -> bool {
    section.heading == HEADING
}

/// Code in a fence stays code.
pub(super) fn blocks(section: &Section) -> Vec<Block> {
    let mut blocks = Vec::new();
    for run in section.lines.chunk_by(|a, b| a.block == b.block) {
        let lines: Vec<&str> = run.iter().map(|line| line.text.as_str()).collect();
        let text = lines.join("\n").trim_matches('\n').to_string();
        let language = if run[0].block.is_some() { "" } else { LITERAL };
        if !text.is_empty() {
            blocks.push(Block::Code(language.into(), text));
        }
    }
    blocks
}

/// A note with nothing in it yet.
pub fn blank_note(title: &str) -> String {
    format!("# {title}\n\n## {HEADING}\n\n")
}

/// The note, with a lesson of one line after its others.
pub fn with_lesson(note: &str, lesson: &str) -> String {
    let heading = format!("## {HEADING}");
    let item = format!("- {lesson}");
    let mut lines: Vec<&str> = note.trim_end().lines().collect();
    let Some(at) = lines.iter().position(|line| line.trim_end() == heading) else {
        return format!("{}\n\n{heading}\n\n{item}\n", note.trim_end());
    };
    let mut end = at + 1;
    for (next, line) in lines.iter().enumerate().skip(at + 1) {
        if line.starts_with(['#', '`', '~']) {
            break;
        }
        if line.starts_with("- ") || line.starts_with("  ") && end == next {
            end = next + 1;
        }
    }
    lines.insert(end, &item);
    if end == at + 1 {
        lines.insert(end, "");
    }
    lines.join("\n") + "\n"
}
