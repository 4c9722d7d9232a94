//! Finds the Python and the Rust in a Markdown file, or in a page that was copied as plain text.

pub mod role;
mod unfenced;

use std::borrow::Cow;
use std::ops::Range;

use crate::kata::problem::Toolchain;
use crate::kata::text::{may_have_odd_characters, plain_space};
use role::{Headings, Role};

#[derive(Clone, Debug, PartialEq)]
pub struct CodeBlock {
    /// Counted from 0, without the fences.
    pub lines: Range<usize>,
    pub toolchain: Toolchain,
    pub is_fenced: bool,
    /// Whether it has a class with a method, as a submission does.
    pub is_program: bool,
    /// Whether it is a program that the note offers as right. Code under a heading for
    /// mistakes never is. A brute force or a follow-up is, if the note has nothing better.
    pub is_solution: bool,
}

impl CodeBlock {
    /// Its code, from the text in which it was found.
    #[allow(dead_code, reason = "it serves the tests")]
    pub fn text(&self, markdown: &str) -> String {
        let lines = markdown.lines().skip(self.lines.start).take(self.lines.len());
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Every block of Python or Rust, in order.
pub fn blocks(markdown: &str) -> Vec<CodeBlock> {
    let plain: Vec<Cow<str>> = markdown.lines().map(with_plain_spaces).collect();
    let lines: Vec<&str> = plain.iter().map(Cow::as_ref).collect();
    let mut headings = Headings::default();
    // Only a program needs the headings above it, and to read them is slow.
    let mut unread_prose = Vec::new();
    let mut found = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let Some(stretch) = fenced(&lines, at).or_else(|| unfenced(&lines, at)) else {
            unread_prose.push(at);
            at += 1;
            continue;
        };
        let is_fenced = stretch.fence_language.is_some();
        at = stretch.lines.end + usize::from(is_fenced);
        let program = program_in(&lines[stretch.lines.clone()]);
        let Some(toolchain) = stretch.fence_language.and_then(toolchain_named).or(program) else {
            continue;
        };
        let is_program = program.is_some();
        let mut role = Role::Fragment;
        if is_program {
            for line in unread_prose.drain(..) {
                headings.read(lines[line], lines.get(line + 1).unwrap_or(&""));
            }
            role = headings.role_of_next_block();
        }
        let lines = stretch.lines;
        let block = CodeBlock { lines, toolchain, is_fenced, is_program, is_solution: false };
        found.push((block, role));
    }

    let has_solution = found.iter().any(|(_, role)| *role == Role::Solution);
    let offered = if has_solution { Role::Solution } else { Role::Aside };
    let blocks = found.into_iter();
    blocks.map(|(block, role)| CodeBlock { is_solution: role == offered, ..block }).collect()
}

fn with_plain_spaces(line: &str) -> Cow<'_, str> {
    if may_have_odd_characters(line) {
        return line.chars().filter_map(plain_space).collect();
    }
    line.into()
}

/// Lines that are set as code, in whatever language.
struct Stretch<'a> {
    lines: Range<usize>,
    fence_language: Option<&'a str>,
}

/// The block whose fence opens on this line. One that is never closed runs to the end.
fn fenced<'a>(lines: &[&'a str], at: usize) -> Option<Stretch<'a>> {
    let opening = lines[at].trim();
    let mark = fence_mark(opening)?;
    let rest = &lines[at + 1..];
    let length = rest.iter().take_while(|line| !closes(line.trim(), mark)).count();
    Some(Stretch { lines: at + 1..at + 1 + length, fence_language: Some(&opening[mark.len()..]) })
}

fn unfenced<'a>(lines: &[&str], at: usize) -> Option<Stretch<'a>> {
    let length = unfenced::length(&lines[at..])?;
    Some(Stretch { lines: at..at + length, fence_language: None })
}

/// The backticks or tildes that open a line, if they make a fence.
pub fn fence_mark(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let letter = line.chars().next().filter(|letter| matches!(letter, '`' | '~'))?;
    let (mark, rest) = line.split_at(line.len() - line.trim_start_matches(letter).len());
    (mark.len() >= 3 && !rest.contains(letter)).then_some(mark)
}

pub fn closes(line: &str, opening_mark: &str) -> bool {
    line.starts_with(opening_mark) && fence_mark(line) == Some(line)
}

fn toolchain_named(language: &str) -> Option<Toolchain> {
    let name = language.trim().split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
    match name.to_lowercase().as_str() {
        "rust" | "rs" => Some(Toolchain::Rust),
        "python" | "py" => Some(Toolchain::Python),
        _ => None,
    }
}

/// The language of these lines, if they hold a class with a method, as a submission does.
fn program_in(lines: &[&str]) -> Option<Toolchain> {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_start()).collect();
    let has_class = lines.iter().any(|line| line.starts_with("class ") && line.contains(':'));
    if has_class && lines.iter().any(|line| line.starts_with("def ")) {
        return Some(Toolchain::Python);
    }
    lines.iter().any(|line| line.starts_with("impl ")).then_some(Toolchain::Rust)
}

#[cfg(test)]
mod tests {
    use super::{Toolchain, blocks};

    /// `PY` and `RS` stand for fenced programs. Gives whether each is offered as a solution.
    fn offered(note: &str) -> Vec<bool> {
        let note = note
            .replace("PY", "```python\nclass Solution:\n    def f(self): pass\n```")
            .replace("RS", "```\nimpl Solution {}\n```");
        blocks(&note).iter().map(|block| block.is_solution).collect()
    }

    #[test]
    fn every_block_is_found_with_its_lines_and_its_toolchain() {
        let note = "## Solution\n```py\nclass A:\n  def a(): 1\n```\n\n~~~~\nimpl A {}\n```\n~~~~\n\
                    ```text\nx = 1\n```\n```rust\nlet x = 1;";
        let found: Vec<_> = blocks(note)
            .into_iter()
            .map(|block| (block.lines, block.toolchain, block.is_solution))
            .collect();
        let expected = [
            (2..4, Toolchain::Python, true),
            (7..9, Toolchain::Rust, true),
            (14..15, Toolchain::Rust, false),
        ];
        assert_eq!(found, expected);
        assert_eq!(blocks(note)[0].text(note), "class A:\n  def a(): 1");
    }

    #[test]
    fn code_that_is_shown_as_wrong_is_not_offered() {
        for heading in [
            "## Common Mistakes",
            "## Wrong solution",
            "## 錯誤解法",
            "## Pitfalls\n### Base case",
            "## Common mistakes\n### Solution",
            "### First try (buggy)",
            "Wrong code\n---",
            "**Wrong:**",
        ] {
            assert_eq!(offered(&format!("## Approach\nPY\n\n{heading}\nPY")), [true, false]);
            assert_eq!(offered(&format!("{heading}\nRS\n## Approach\nRS")), [false, true]);
            assert_eq!(offered(&format!("{heading}\nPY")), [false], "{heading}");
        }
    }

    #[test]
    fn a_label_holds_for_one_block_and_a_title_for_none() {
        assert_eq!(
            offered("## Solution\nWrong:\nPY\nSo instead we write this.\nPY"),
            [false, true]
        );
        assert_eq!(offered("常見錯誤\nPY\nPY\n正確解法\nPY"), [false, false, true]);
        assert_eq!(offered("# 645. 錯誤的集合\nPY"), [true]);
        assert_eq!(offered("# My mistakes\n## Solution\nPY"), [true]);
        assert_eq!(offered("## Solution\nThis avoids the bug above.\nPY"), [true]);
    }

    #[test]
    fn a_brute_force_is_offered_only_where_there_is_nothing_better() {
        assert_eq!(
            offered("## Brute force\nPY\n## Solution\nPY\nPY\nRS"),
            [false, true, true, true]
        );
        assert_eq!(offered("## 暴力解法\nPY\n## Wrong\nPY"), [true, false]);
    }

    #[test]
    fn code_is_found_among_prose() {
        let python =
            "import sys\nMOD = 7\n\n# A comment\nclass Solution:\n  def f(): pass\nprint(MOD)";
        let rust = "/* Mine\nand yours */\nuse std::mem;\nimpl Solution {\n}";
        let page = format!("from the goal, it goes so:\n{python}\n\nTime is O(n).\n{rust}\nDone.");
        let found: Vec<String> = blocks(&page).iter().map(|block| block.text(&page)).collect();
        assert_eq!(found, [python, rust]);
        assert_eq!(offered(&format!("{python}\n\n# Wrong\n{python}")), [true, false]);
    }
}
