//! One program of the learner's, ready to be judged. Each line keeps its number in their file.

use std::ops::Range;

use super::lexer::{self, Part};
use crate::kata::problem::Toolchain;
use crate::kata::text::plain_space;

#[derive(Clone)]
pub struct Attempt {
    /// What messages call the file.
    pub name: String,
    pub toolchain: Toolchain,
    /// The code alone, each line where it is in the file.
    pub source: String,
    /// The indentation that the file adds to every line of the code.
    pub margin: String,
    /// What the learner should know about how it was read, to be shown with its verdict.
    pub remarks: Vec<String>,
}

impl Attempt {
    /// From a text that is all code.
    pub fn new(name: &str, toolchain: Toolchain, text: &str) -> Self {
        Self::from_lines(name, toolchain, text, 0..usize::MAX)
    }

    /// From some lines of a text, counted from 0. The others are blanked.
    pub fn from_lines(name: &str, toolchain: Toolchain, text: &str, lines: Range<usize>) -> Self {
        let as_saved = keeping_lines(text, &lines);
        let code = with_plain_spaces_in_code(&as_saved, toolchain);
        let mut remarks = Vec::new();
        if code != as_saved
            && let Some(line) = line_with_odd_literal(&code, toolchain)
        {
            remarks.push(format!(
                "This code has the odd spaces that a web page adds, and one is in a literal on \
                 line {line}. That one was left as it is; if you meant a plain space, retype it."
            ));
        }
        let code = match between_markers(&code, toolchain) {
            Some(marked) => keeping_lines(&code, &marked),
            None => code,
        };
        let margin = margin(&code, toolchain).to_string();
        let lines: Vec<&str> =
            code.split('\n').map(|line| line.strip_prefix(&margin).unwrap_or(line)).collect();
        Self { name: name.into(), toolchain, source: lines.join("\n"), margin, remarks }
    }

    pub fn with_source(&self, source: String) -> Self {
        Self { source, ..self.clone() }
    }

    /// A line of the code, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.source.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }

    /// The source with its comments and literals blanked.
    pub fn code_alone(&self) -> String {
        lexer::code_alone(&self.source, self.toolchain)
    }
}

fn keeping_lines(text: &str, kept: &Range<usize>) -> String {
    let lines = text.split('\n').enumerate();
    let lines: Vec<&str> =
        lines.map(|(at, line)| if kept.contains(&at) { line } else { "" }).collect();
    lines.join("\n")
}

/// Undoes the odd spaces that a web page puts in code. Those in a literal may be meant.
fn with_plain_spaces_in_code(source: &str, toolchain: Toolchain) -> String {
    let parts = lexer::parts(source, toolchain);
    let mut cleaned = String::with_capacity(source.len());
    for (at, letter) in source.char_indices() {
        if parts[at] == Part::Literal {
            cleaned.push(letter);
        } else if let Some(plain) = plain_space(letter) {
            cleaned.push(plain);
        }
    }
    cleaned
}

/// The first line that still has an odd space, and is more than part of a docstring.
fn line_with_odd_literal(cleaned: &str, toolchain: Toolchain) -> Option<usize> {
    let code = lexer::code_alone(cleaned, toolchain);
    let at = cleaned.lines().zip(code.lines()).position(|(line, code)| {
        !code.trim().is_empty() && line.chars().any(|letter| plain_space(letter) != Some(letter))
    });
    at.map(|at| at + 1)
}

/// The LeetCode plug-ins of editors submit only the lines between their markers.
fn between_markers(source: &str, toolchain: Toolchain) -> Option<Range<usize>> {
    let parts = lexer::parts(source, toolchain);
    let start = marked_line(source, &parts, "@lc code=start")
        .or_else(|| marked_line(source, &parts, "@lc code=begin"))?;
    let end = marked_line(source, &parts, "@lc code=end")?;
    (start < end).then_some(start + 1..end)
}

fn marked_line(source: &str, parts: &[Part], marker: &str) -> Option<usize> {
    let (at, _) = source.match_indices(marker).find(|&(at, _)| parts[at] == Part::Comment)?;
    Some(source[..at].matches('\n').count())
}

/// The least indentation of any line that starts with code.
fn margin(source: &str, toolchain: Toolchain) -> &str {
    let parts = lexer::parts(source, toolchain);
    let mut indents = Vec::new();
    let mut line_start = 0;
    for line in source.split('\n') {
        let indent = line.len() - line.trim_start().len();
        let starts_in_code = line_start == 0 || parts[line_start - 1] == Part::Code;
        if starts_in_code && indent < line.len() && parts[line_start + indent] != Part::Comment {
            indents.push(&line[..indent]);
        }
        line_start += line.len() + 1;
    }
    indents.into_iter().min_by_key(|indent| indent.len()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::{Attempt, Toolchain};

    #[test]
    fn odd_spaces_are_made_plain_in_code_and_kept_in_literals() {
        let python = "a\u{A0}=\u{200B} '\u{3000}\u{200B}' + f'{a\u{A0}}\u{A0}'";
        let expected = "a = '\u{3000}\u{200B}' + f'{a }\u{A0}'";
        assert_eq!(Attempt::new("", Toolchain::Python, python).source, expected);
        let rust = "f::<'a,\u{A0}'b>('\u{3000}',\u{3000}r#\"\"\u{FEFF}\"#)";
        let expected = "f::<'a, 'b>('\u{3000}', r#\"\"\u{FEFF}\"#)";
        assert_eq!(Attempt::new("", Toolchain::Rust, rust).source, expected);
    }

    #[test]
    fn an_odd_space_in_a_literal_is_remarked_on_only_where_a_page_has_added_others() {
        let pasted = Attempt::new("", Toolchain::Python, "'a\u{A0}b'\na\u{A0}= '\u{A0}'");
        assert!(pasted.remarks[0].contains("line 2"));
        assert!(Attempt::new("", Toolchain::Python, "a = '\u{A0}'").remarks.is_empty());
    }

    #[test]
    fn a_quote_in_the_prose_around_the_code_opens_no_literal() {
        let note = "It's \"\"\" so:\n  a\u{A0}= 1\n# note\n  b = '''\nx'''\nend";
        let attempt = Attempt::from_lines("", Toolchain::Python, note, 1..5);
        assert_eq!(attempt.source, "\na = 1\n# note\nb = '''\nx'''\n");
        assert_eq!(attempt.margin, "  ");
    }

    #[test]
    fn a_marker_counts_only_in_a_comment() {
        let marked = "a\n# @lc code=start\nb = '@lc code=end'\n# @lc code=end\nc";
        assert_eq!(
            Attempt::new("", Toolchain::Python, marked).source,
            "\n\nb = '@lc code=end'\n\n"
        );
    }
}
