//! Tells code from prose where there is no fence, as in a page that was copied as text.

use super::role::role_named;

/// How a line at the left margin of a program may start, and what it then holds.
const STATEMENTS: [(&str, &str); 22] = [
    ("import ", ""),
    ("from ", " import "),
    ("class ", ":"),
    ("def ", "("),
    ("@", ""),
    ("\"\"\"", ""),
    ("'''", ""),
    ("use ", "::"),
    ("impl", "{"),
    ("impl ", ""),
    ("struct ", ""),
    ("enum ", "{"),
    ("trait ", "{"),
    ("mod ", "{"),
    ("pub ", ""),
    ("fn ", "("),
    ("const ", ":"),
    ("static ", ":"),
    ("#[", ""),
    ("#![", ""),
    ("//", ""),
    ("/*", ""),
];
/// These go on with a program, but are too much like prose to open one.
const CONTINUATIONS: [(&str, &str); 8] = [
    ("if ", ":"),
    ("for ", ":"),
    ("while ", ":"),
    ("else:", ""),
    ("try:", ""),
    ("except", ":"),
    ("type ", "="),
    ("assert ", ""),
];
const LONG_COMMENTS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// How many of these lines, from the first, are code.
pub fn length(lines: &[&str]) -> Option<usize> {
    let first = lines[0].trim_start();
    if !is_one_of(first, &STATEMENTS) && !is_assignment(first) {
        return None;
    }
    let margin = indentation(lines[0]);
    let mut length = 0;
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let code = line.trim();
        if code.is_empty() || is_comment(code) {
            at += 1;
        } else if indentation(line) > margin || is_statement(code) {
            at += lines_taken(&lines[at..]);
            length = at;
        } else {
            break;
        }
    }
    Some(length)
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// A Python comment looks like a title, so one that names a section is taken for a heading.
fn is_comment(line: &str) -> bool {
    line.strip_prefix("# ").is_some_and(|text| text.len() > 20 || role_named(text).is_none())
}

fn is_statement(line: &str) -> bool {
    is_one_of(line, &STATEMENTS)
        || is_one_of(line, &CONTINUATIONS)
        || line.starts_with(['{', '}', ')', ']'])
        || is_assignment(line)
        || is_call(line)
}

fn is_one_of(line: &str, forms: &[(&str, &str)]) -> bool {
    forms.iter().any(|(start, part)| line.starts_with(start) && line.contains(part))
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end()))
}

/// Such as `sys.setrecursionlimit(…)` or `thread_local! {`, but not `O(n)`.
fn is_call(line: &str) -> bool {
    line.split_once(['(', '!']).is_some_and(|(name, _)| name.len() > 1 && is_name(name))
        && line.ends_with([')', '(', '{', ';'])
}

fn is_name(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.".contains(letter))
}

/// One, or all those of a long comment that opens on the first.
fn lines_taken(lines: &[&str]) -> usize {
    for (opening, closing) in LONG_COMMENTS {
        if lines[0].trim_start().strip_prefix(opening).is_some_and(|rest| !rest.contains(closing)) {
            let within = lines[1..].iter().take_while(|line| !line.contains(closing)).count();
            return lines.len().min(within + 2);
        }
    }
    1
}
