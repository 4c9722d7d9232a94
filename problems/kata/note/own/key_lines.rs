//! The few lines of an answer that are worth a last read.

use super::lessons::LITERAL;
use super::part::Part;
use super::wording::AS_WRITTEN;
use crate::kata::note::markdown::Block;
use crate::kata::text::{is_wide, shorten, width};

const MAX_WIDTH: usize = 240;
/// A line this long was probably broken by the editor's margin.
const FULL_LINE_WIDTH: usize = 90;
const MISTAKES_KEPT: usize = 5;
const TAKEAWAYS_KEPT: usize = 3;
const FORMULAS_KEPT: usize = 2;

#[derive(Clone, PartialEq)]
pub struct KeyLine {
    pub text: String,
    /// Otherwise it is prose, for `marks::runs` to read.
    pub is_code: bool,
}

pub fn of(part: Part, answer: &[Block]) -> Vec<KeyLine> {
    let mut lines = statements(answer, matches!(part, Part::Mistakes | Part::Takeaways));
    match part {
        Part::State | Part::BaseCase | Part::Transition if lines.iter().any(is_formula) => {
            lines.retain(is_formula);
            lines.truncate(FORMULAS_KEPT);
        }
        Part::Complexity => lines.truncate(FORMULAS_KEPT),
        Part::Mistakes => {
            prefer_prose(&mut lines);
            lines.truncate(MISTAKES_KEPT);
        }
        // What was learned last is written last.
        Part::Takeaways => {
            prefer_prose(&mut lines);
            lines.drain(..lines.len().saturating_sub(TAKEAWAYS_KEPT));
        }
        _ => lines.truncate(1),
    }
    for line in &mut lines {
        line.text = shorten(&line.text, MAX_WIDTH);
    }
    lines
}

/// Every lesson, whole.
pub fn lessons(answer: &[Block]) -> Vec<&str> {
    let mut lessons = Vec::new();
    for block in answer {
        if let Block::Code(kind, text) = block
            && kind == LITERAL
        {
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
            lessons.extend(lines.map(|line| after_list_mark(line).unwrap_or(line)));
        }
    }
    lessons
}

fn is_formula(line: &KeyLine) -> bool {
    line.text.contains('=')
}

fn prefer_prose(lines: &mut Vec<KeyLine>) {
    if lines.iter().any(|line| !line.is_code) {
        lines.retain(|line| !line.is_code);
    }
}

/// Each list item, line of prose or line of code. A line that only leads in to the next, as `Why:`
/// does, is put before it if `keeps_lead_ins`, and is otherwise dropped.
fn statements(answer: &[Block], keeps_lead_ins: bool) -> Vec<KeyLine> {
    let mut statements = Vec::new();
    let mut lead_in = None;
    for block in answer {
        let Block::Code(kind, text) = block else { continue };
        if kind != AS_WRITTEN {
            statements.extend(lead_in.take().map(|text| KeyLine { text, is_code: false }));
            let code = text.lines().map(str::trim).filter(|line| !line.is_empty());
            statements.extend(code.map(|line| KeyLine { text: line.into(), is_code: true }));
            continue;
        }
        for mut text in unbroken_lines(text) {
            if text.trim_end_matches('*').ends_with([':', '：']) {
                lead_in = keeps_lead_ins.then_some(text);
                continue;
            }
            if let Some(lead_in) = lead_in.take() {
                text = format!("{lead_in} {text}");
            }
            statements.push(KeyLine { text, is_code: false });
        }
    }
    statements
}

/// The lines that say something, without their list marks, and joined where a margin broke them.
fn unbroken_lines(prose: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut previous = "";
    for line in prose.lines() {
        let item = after_list_mark(line.trim());
        let text = item.unwrap_or(line.trim());
        let is_continued = item.is_none() && runs_on(previous, line);
        previous = line;
        if !text.contains(char::is_alphanumeric) {
            previous = "";
        } else if let Some(last) = lines.last_mut().filter(|_| is_continued) {
            if !last.ends_with(is_wide) {
                last.push(' ');
            }
            *last += text;
        } else {
            lines.push(text.into());
        }
    }
    lines
}

fn runs_on(line: &str, next: &str) -> bool {
    let is_unfinished = !line.is_empty() && !line.ends_with(['.', '。', ':', '：']);
    let is_hanging = next.starts_with(' ') && after_list_mark(line.trim()).is_some();
    is_unfinished && (is_hanging || line.ends_with([',', '，']) || width(line) >= FULL_LINE_WIDTH)
}

fn after_list_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(' ')?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    (is_number || matches!(mark, "-" | "*" | "+" | "•" | ">")).then_some(rest.trim_start())
}
