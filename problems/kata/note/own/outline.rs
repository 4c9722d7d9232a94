//! Cuts a learner's note into sections, whether its headings kept their marks or not.

use super::headings::{self, Meaning};
use crate::kata::note::code::fence_mark;

/// Deeper than any Markdown heading: a page that was copied as text has no levels.
pub const UNMARKED: usize = 7;

#[derive(Default)]
pub struct Outline {
    /// The lines between the `---` or `+++` at the top.
    pub front_matter: Vec<String>,
    /// The first has no heading, and may be empty.
    pub sections: Vec<Section>,
}

#[derive(Default)]
pub struct Section {
    /// Where its heading is in the text, counted from 0.
    pub first_line: usize,
    pub level: usize,
    pub heading: String,
    pub meaning: Option<Meaning>,
    pub lines: Vec<Line>,
}

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// Which fenced block of the note it is in.
    pub fence: Option<usize>,
}

impl Outline {
    pub fn parse(text: &str) -> Self {
        let all: Vec<&str> = text.trim_start().lines().map(str::trim_end).collect();
        let (front_matter, lines) = split_front_matter(&all);
        let skipped = text.lines().count() - lines.len();
        let is_copied_page = lines.iter().any(|line| is_anchor(line));
        let mut sections = vec![Section::default()];
        let (mut open_fence, mut fences, mut at) = (None::<&str>, 0, 0);
        while let Some(&line) = lines.get(at) {
            let mark = fence_mark(line);
            let mut used = 1;
            let last = sections.len() - 1;
            match (open_fence, mark) {
                (Some(open), Some(mark)) if mark.starts_with(open) && mark == line.trim() => {
                    open_fence = None;
                }
                (Some(_), _) => {
                    sections[last].lines.push(Line { text: line.into(), fence: Some(fences) })
                }
                (None, Some(_)) => (open_fence, fences) = (mark, fences + 1),
                (None, None) => match heading(lines, at, is_copied_page) {
                    Some((section, length)) => {
                        sections.push(Section { first_line: skipped + at, ..section });
                        used = length;
                    }
                    None if is_rule(line) => {}
                    None => sections[last].lines.push(Line { text: line.into(), fence: None }),
                },
            }
            at += used;
        }
        Self { front_matter: front_matter.iter().map(|line| line.to_string()).collect(), sections }
    }

    /// From the front matter, or else the first line.
    pub fn title(&self) -> &str {
        let field = self.front_matter.iter().find_map(|line| {
            let (key, value) = line.split_once([':', '='])?;
            key.trim().eq_ignore_ascii_case("title").then(|| value.trim().trim_matches(['"', '\'']))
        });
        let mut lines = self.sections.iter().flat_map(|section| {
            [&section.heading].into_iter().chain(section.lines.iter().map(|line| &line.text))
        });
        field.or_else(|| lines.find(|line| !line.is_empty()).map(|line| line.trim())).unwrap_or("")
    }

    /// Every line that is not a heading or code.
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        let lines = self.sections.iter().flat_map(|section| &section.lines);
        let prose = lines.filter(|line| line.fence.is_none()).map(|line| &line.text);
        self.front_matter.iter().chain(prose).map(String::as_str)
    }
}

fn split_front_matter<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let mark = lines.first().filter(|line| matches!(**line, "---" | "+++"));
    match mark.and_then(|mark| lines[1..].iter().position(|line| line == mark)) {
        Some(length) => (&lines[1..=length], &lines[length + 2..]),
        None => (&[], lines),
    }
}

/// What is left of a heading's link to itself when a page is copied.
fn is_anchor(line: &str) -> bool {
    matches!(line, "#" | "¶")
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && ['-', '=', '*'].iter().any(|&mark| line.trim_matches(mark).is_empty())
}

/// The section that starts at this line, and how many lines its heading takes.
fn heading(lines: &[&str], at: usize, is_copied_page: bool) -> Option<(Section, usize)> {
    let line = lines[at].trim_start();
    if line.is_empty() || lines[at].starts_with("    ") || lines[at].starts_with('\t') {
        return None;
    }
    let next = lines.get(at + 1).map_or("", |line| line.trim());
    let follows_blank = at == 0 || lines[at - 1].is_empty();
    let is_item = line.starts_with("- ") || line.starts_with("* ");
    let after_hashes = line.trim_start_matches('#');
    let hashes = line.len() - after_hashes.len();
    // In a copied page, one `#` opens a Python comment.
    let is_atx = (2..UNMARKED).contains(&hashes)
        || hashes == 1 && !is_copied_page && (after_hashes.starts_with(' ') || at == 0);
    let text = after_hashes.trim_matches([' ', '*', '#', '¶', ':', '：']);
    let (level, length) = if text.is_empty() || is_item {
        return None;
    } else if is_atx {
        (hashes, 1)
    } else if is_anchor(next) {
        (UNMARKED, 2)
    } else if follows_blank
        && is_rule(next)
        && !next.starts_with('*')
        && !text.ends_with(['.', '。'])
    {
        (if next.starts_with('=') { 1 } else { 2 }, 2)
    } else {
        let stands_out = follows_blank || !text.starts_with(char::is_lowercase);
        let is_known = hashes == 0 && stands_out && headings::of_unmarked(text).is_some();
        let is_opening = follows_blank && !is_copied_page && headings::is_unmarked_opening(text);
        let has_anchor = line.ends_with('¶') || follows_blank && line.ends_with(" #");
        (is_known || is_opening || has_anchor).then_some((UNMARKED, 1))?
    };
    let meaning = headings::of_marked(text);
    Some((Section { level, heading: text.into(), meaning, ..Section::default() }, length))
}
