//! Cuts a learner's note into sections, whether its headings kept their marks or not.

use super::headings::{self, Meaning};
use super::numbers::numbers_in;
use crate::kata::note::code::{self, fence_mark};
use crate::kata::text::{harmless, may_have_odd_characters, plain_space};

/// Deeper than any Markdown heading: a page that was copied as text has no levels.
pub const UNMARKED: usize = 7;
const EMOJI_JOINER: char = '\u{200D}';

#[derive(Default)]
pub struct Outline {
    /// The lines between the `---` or `+++` at the top.
    pub front_matter: Vec<String>,
    /// The first has no heading, and may be empty.
    pub sections: Vec<Section>,
}

#[derive(Clone, Default)]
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
    /// If it is code, the line of the note on which its block starts.
    pub block: Option<usize>,
}

impl Section {
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|line| line.block.is_none()).map(|line| line.text.as_str())
    }
}

impl Outline {
    pub fn parse(text: &str) -> Self {
        // Code keeps every character, since an odd space may stand in a string.
        let written: Vec<String> = text.lines().map(harmless).collect();
        let plain: Vec<String> = written.iter().map(|line| with_plain_spaces(line)).collect();
        let lines: Vec<&str> = plain.iter().map(|line| line.trim_end()).collect();
        let unfenced = code::blocks(text).into_iter().filter(|block| !block.is_fenced);
        let mut programs = unfenced.map(|block| block.lines).peekable();

        let blanks = lines.iter().take_while(|line| line.is_empty()).count();
        let front_matter = front_matter(&lines[blanks..]);
        let top = blanks + front_matter.map_or(0, |fields| fields.len() + 2);
        let page = Page { lines: &lines, top, is_copied: lines.iter().any(|line| is_anchor(line)) };
        let mut sections = Vec::new();
        let mut section = Section::default();
        let mut at = top;
        while at < lines.len() {
            while programs.next_if(|program| program.start < at).is_some() {}
            let start = at;
            let mut code = at..at;
            if let Some(length) = fenced_length(&lines[at..]) {
                code = at + 1..at + 1 + length;
                at = code.end + 1;
            } else if let Some(program) = programs.next_if(|program| program.start == at) {
                code = program;
                at = code.end;
            } else if let Some((next, length)) = page.heading(at) {
                sections.push(std::mem::replace(&mut section, next));
                at += length;
            } else {
                section.lines.push(Line { text: lines[at].into(), block: None });
                at += 1;
            }
            for text in &written[code] {
                section.lines.push(Line { text: text.trim_end().into(), block: Some(start) });
            }
        }
        sections.push(section);
        let front_matter = front_matter.unwrap_or_default().iter().map(|line| line.to_string());
        Self { front_matter: front_matter.collect(), sections }
    }

    /// From the front matter, or else the first line.
    pub fn title(&self) -> &str {
        for field in &self.front_matter {
            if let Some((key, value)) = field.split_once([':', '='])
                && key.trim().eq_ignore_ascii_case("title")
            {
                return value.trim().trim_matches(['"', '\'']);
            }
        }
        let mut lines = self.sections.iter().flat_map(|section| {
            [&section.heading].into_iter().chain(section.lines.iter().map(|line| &line.text))
        });
        lines.find(|line| !line.is_empty() && !is_rule(line)).map_or("", |line| line.trim())
    }

    /// Every line that is not a heading or code.
    pub fn prose(&self) -> impl Iterator<Item = &str> {
        let fields = self.front_matter.iter().map(String::as_str);
        fields.chain(self.sections.iter().flat_map(Section::prose))
    }
}

fn with_plain_spaces(line: &str) -> String {
    if !may_have_odd_characters(line) {
        return line.into();
    }
    line.chars().filter_map(|c| if c == EMOJI_JOINER { Some(c) } else { plain_space(c) }).collect()
}

fn front_matter<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (mark, rest) = lines.split_first().filter(|(mark, _)| matches!(**mark, "---" | "+++"))?;
    Some(&rest[..rest.iter().position(|line| line == mark)?])
}

/// How many lines are in the fence that opens on the first. A site's `highlight` is a fence too.
fn fenced_length(lines: &[&str]) -> Option<usize> {
    let rest = &lines[1..];
    let end = if let Some(mark) = fence_mark(lines[0]) {
        rest.iter().position(|line| code::closes(line.trim(), mark))
    } else if is_shortcode(lines[0], "highlight") {
        rest.iter()
            .position(|line| is_shortcode(line, "/highlight") || is_shortcode(line, "endhighlight"))
    } else {
        return None;
    };
    Some(end.unwrap_or(rest.len()))
}

fn is_shortcode(line: &str, name: &str) -> bool {
    let line = line.trim();
    line.starts_with('{')
        && line.matches(['<', '%']).count() <= 2
        && line.trim_start_matches(['{', '<', '%', ' ']).starts_with(&format!("{name} "))
}

/// What is left of a heading's link to itself when a page is copied.
fn is_anchor(line: &str) -> bool {
    matches!(line, "#" | "¶")
}

pub fn is_rule(line: &str) -> bool {
    line.len() >= 3 && ['-', '=', '*'].iter().any(|&mark| line.trim_matches(mark).is_empty())
}

struct Page<'a> {
    lines: &'a [&'a str],
    /// The first line after the front matter.
    top: usize,
    is_copied: bool,
}

impl Page<'_> {
    /// The section that starts at this line, and how many lines its heading takes.
    fn heading(&self, at: usize) -> Option<(Section, usize)> {
        let line = self.lines[at].trim_start();
        let is_item = line.starts_with("- ") || line.starts_with("* ");
        if self.lines[at].starts_with("    ") || is_item || is_rule(line) {
            return None;
        }
        let after_hashes = line.trim_start_matches('#');
        let hashes = line.len() - after_hashes.len();
        let text = without_marks(after_hashes);
        if text.is_empty() {
            return None;
        }
        let next = self.after(at);
        let is_underlined = self.follows_blank(at)
            && is_rule(next)
            && !next.starts_with('*')
            && !text.ends_with(['.', '。']);
        let (level, length) = if (2..UNMARKED).contains(&hashes) {
            (hashes, 1)
        } else if hashes == 1 && self.is_top_heading(at, text) {
            (1, 1)
        } else if is_anchor(next) {
            (UNMARKED, 2)
        } else if is_underlined {
            (if next.starts_with('=') { 1 } else { 2 }, 2)
        } else if self.is_unmarked_heading(at, text) {
            (UNMARKED, 1)
        } else {
            return None;
        };
        let meaning = headings::of_marked(text);
        let heading = text.into();
        Some((Section { first_line: at, level, heading, meaning, lines: Vec::new() }, length))
    }

    /// One `#` also opens a Python comment, and stands for "number", as in `# of ways`.
    fn is_top_heading(&self, at: usize, text: &str) -> bool {
        if self.is_copied {
            return false;
        }
        if self.lines[self.top..at].iter().all(|line| line.is_empty()) {
            return true;
        }
        if !self.lines[at].trim_start().starts_with("# ") || text.to_lowercase().starts_with("of ")
        {
            return false;
        }
        let is_known = headings::of_marked(text).is_some()
            || headings::opens_a_problem(text)
            || headings::opens_a_topic(text)
            || !numbers_in(text).is_empty();
        let next = self.after(at);
        let is_in_paragraph = !self.follows_blank(at) && !next.is_empty() && !next.starts_with('#');
        let opens_section = self.lines[at - 1].starts_with("##");
        is_known || !(text.starts_with(char::is_lowercase) || is_in_paragraph || opens_section)
    }

    fn is_unmarked_heading(&self, at: usize, text: &str) -> bool {
        let line = self.lines[at].trim_start();
        let follows_blank = self.follows_blank(at);
        let stands_out = follows_blank || !text.starts_with(char::is_lowercase);
        let is_known =
            !line.starts_with('#') && stands_out && headings::of_unmarked(text).is_some();
        let is_opening = follows_blank && !self.is_copied && headings::is_unmarked_opening(text);
        let has_anchor = line.ends_with('¶') || follows_blank && line.ends_with(" #");
        is_known || is_opening || has_anchor
    }

    fn follows_blank(&self, at: usize) -> bool {
        at == self.top || self.lines[at - 1].is_empty()
    }

    fn after(&self, at: usize) -> &str {
        self.lines.get(at + 1).map_or("", |line| line.trim())
    }
}

/// A heading's words. A star or a hash that is part of one stays, as in `A*` and `C#`.
fn without_marks(heading: &str) -> &str {
    const AROUND: [char; 4] = [' ', '¶', ':', '：'];
    let mut text = heading;
    let before_hashes = text.trim_end_matches('#');
    if before_hashes.ends_with(' ') {
        text = before_hashes;
    }
    text = text.trim_matches(AROUND);
    for stars in ["**", "*"] {
        if let Some(inner) = text.strip_prefix(stars).and_then(|rest| rest.strip_suffix(stars))
            && !inner.contains("**")
        {
            text = inner.trim_matches(AROUND);
        }
    }
    text
}
