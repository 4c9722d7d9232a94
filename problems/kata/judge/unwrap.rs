//! Finds the code in a file as learners keep it: in a note, between an editor's markers, or
//! indented. All else is blanked, so each line keeps its number.

use std::ops::Range;

const SOLUTION_HEADINGS: [&str; 4] = ["solution", "解法", "解答", "code"];

/// The code, and the indentation that was taken off each of its lines.
pub fn code(text: &str, is_source_file: bool) -> (String, String) {
    let lines: Vec<&str> = text.split('\n').collect();
    let in_prose = || if is_source_file { None } else { among_prose(&lines) };
    let kept = fenced(&lines, is_source_file).or_else(in_prose).unwrap_or(0..lines.len());
    let kept = between_markers(&lines, kept);
    let is_code = |line: &&&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let indents = lines[kept.clone()].iter().filter(is_code).map(|line| indent(line));
    let margin = indents.min_by_key(|indent| indent.len()).unwrap_or_default();
    let line = |(at, line): (usize, &&str)| match kept.contains(&at) {
        true => line.strip_prefix(margin).unwrap_or(line).to_string(),
        false => String::new(),
    };
    (lines.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"), margin.into())
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn opens_a_class(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("impl ") || line.starts_with("class ") && line.contains(':')
}

/// The last block with a class in it, and under a heading such as "Solution" if there is one.
fn fenced(lines: &[&str], is_source_file: bool) -> Option<Range<usize>> {
    let (mut blocks, mut open, mut is_under_solution) = (Vec::new(), None, false);
    for (at, line) in lines.iter().map(|line| line.trim_start()).chain(["```"]).enumerate() {
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        match open {
            Some(start) if is_fence => {
                let block = &lines[start..at];
                let is_ours = block
                    .iter()
                    .any(|line| line.starts_with("impl ") || line.trim_start().starts_with("def "));
                if block.iter().any(|line| opens_a_class(line)) {
                    blocks.push((is_ours, is_under_solution, start..at));
                }
                open = None;
            }
            None if is_fence => open = Some(at + 1),
            // In a source file, the fences around some other class are only in a comment.
            None if is_source_file && opens_a_class(line) => return None,
            None if line.starts_with('#') => {
                is_under_solution =
                    SOLUTION_HEADINGS.iter().any(|word| line.to_lowercase().contains(word));
            }
            _ => {}
        }
    }
    blocks.into_iter().max_by_key(|block| (block.0, block.1)).map(|block| block.2)
}

/// Python in text copied from a page, where the fences are gone.
fn among_prose(lines: &[&str]) -> Option<Range<usize>> {
    let class =
        lines.iter().rposition(|line| line.starts_with("class Solution") && line.contains(':'))?;
    let is_code = |line: &&&str| {
        let starts = ["import ", "from ", "class ", "def ", "@", "# ", " ", "\t"];
        let is_assignment = line
            .split_once('=')
            .is_some_and(|(name, _)| name.is_ascii() && !name.trim().contains(' '));
        line.is_empty() || is_assignment || starts.iter().any(|start| line.starts_with(start))
    };
    let before = lines[..class].iter().rev().take_while(is_code).count();
    Some(class - before..class + lines[class..].iter().take_while(is_code).count())
}

/// The LeetCode plug-ins of editors submit only what lies between their markers.
fn between_markers(lines: &[&str], within: Range<usize>) -> Range<usize> {
    let find = |marks: &[&str]| {
        within
            .clone()
            .find(|&at| marks.iter().any(|mark| lines[at].contains(&format!("@lc code={mark}"))))
    };
    match (find(&["start", "begin"]), find(&["end"])) {
        (Some(start), Some(end)) if start < end => start + 1..end,
        _ => within,
    }
}

#[cfg(test)]
mod tests {
    use super::code;

    #[test]
    fn a_note_gives_its_solution_block_and_keeps_its_line_numbers() {
        let note = "# Solution\n```py\nclass A:\n  def a(): 1\n```\n# Wrong\n```\nclass B:\n  def b(): 1\n```";
        assert_eq!(code(note, false).0.trim_end(), "\n\nclass A:\n  def a(): 1");
    }

    #[test]
    fn a_fence_in_a_docstring_is_left_alone() {
        let source = "'''\n```\nclass Node:\n```\n'''\nclass Solution:\n    pass";
        assert_eq!(code(source, true).0, source);
    }

    #[test]
    fn prose_around_the_code_is_blanked() {
        let page = "It goes so:\nimport sys\nclass Solution:\n  pass\nTime is O(n).";
        assert_eq!(code(page, false).0, "\nimport sys\nclass Solution:\n  pass\n");
    }
}
