//! Small changes to a Rust attempt, made on its tokens. The compiler weeds out those that make no
//! sense.

use std::collections::HashSet;

use super::edit::Edit;

/// Each token, and what a learner may have meant by it, the likeliest first.
const SWAPS: [(&str, &[&str]); 39] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!=", "<=", ">="]),
    ("!=", &["==", "<"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("%", &["/"]),
    ("+=", &["=", "-="]),
    ("-=", &["+="]),
    ("=", &["+=", "|="]),
    ("..", &["..="]),
    ("..=", &[".."]),
    ("|", &["&", "^"]),
    ("^", &["|"]),
    ("<<", &[">>"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("MIN", &["MAX"]),
    ("MAX", &["MIN", "MAX / 2"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("left", &["right"]),
    ("right", &["left"]),
    ("if", &["while"]),
    ("while", &["if"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("any", &["all"]),
    ("all", &["any"]),
    ("pop_front", &["pop_back"]),
    ("pop_back", &["pop_front"]),
    ("push_back", &["push_front"]),
    ("is_ascii_alphabetic", &["is_ascii_alphanumeric"]),
];
const LONG_OPERATORS: [&str; 17] = [
    "..=", "..", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "|=", "<<", ">>", "->",
    "=>", "::",
];

/// The likeliest first.
pub fn of(source: &str) -> Vec<Edit> {
    let is_test = |line: &str| line.starts_with("#[cfg(test)]") || line.starts_with("fn main");
    let mut is_in_test = false;
    let is_working = |(_, line): &(usize, &str)| {
        is_in_test = is_test(line) || is_in_test && !line.starts_with("impl");
        let code = line.trim_start().trim_start_matches("pub ");
        !is_in_test
            && line.starts_with([' ', '\t'])
            && !["fn ", "use ", "#", "*", "/*"]
                .iter()
                .any(|start| code.starts_with(start) && !code.contains(" = "))
    };
    let lines: Vec<(usize, &str)> = source.split('\n').enumerate().filter(is_working).collect();
    let variables = variables(source);
    let (mut edits, mut seen) = (Vec::new(), HashSet::new());
    for (at, line) in lines {
        for (rank, new) in changes(line, &variables) {
            if new != line && seen.insert((at, new.clone())) {
                let new = if new.is_empty() { Vec::new() } else { vec![new] };
                edits.push(Edit {
                    number: edits.len(),
                    slip: None,
                    rank,
                    line: at + 1,
                    old: at..at + 1,
                    new,
                });
            }
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    edits
}

/// The tokens before any comment, each with its place.
fn tokens(line: &str) -> Vec<(usize, &str)> {
    let (code, mut found, mut at) = (line.split("//").next().unwrap_or_default(), Vec::new(), 0);
    while let Some(first) = code[at..].chars().next() {
        let (rest, is_word) =
            (&code[at..], |letter: char| letter.is_alphanumeric() || letter == '_');
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(1, |end| end + 2),
            _ if is_word(first) => rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()),
            _ => LONG_OPERATORS
                .iter()
                .find(|long| rest.starts_with(**long))
                .map_or(first.len_utf8(), |long| long.len()),
        };
        found.extend((!first.is_whitespace()).then(|| (at, &rest[..length])));
        at += length;
    }
    found
}

/// The names that a `let`, a `for` or a signature binds.
fn variables(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for line in source.lines().map(tokens) {
        let mut is_binding = false;
        for (at, &(_, token)) in line.iter().enumerate() {
            let is_typed = line.get(at + 1).is_some_and(|next| next.1 == ":");
            match token {
                "let" | "for" => is_binding = true,
                "=" | "in" | ":" => is_binding = false,
                "mut" | "ref" => {}
                _ if (is_binding || is_typed) && token.starts_with(char::is_lowercase) => {
                    names.push(token)
                }
                _ => {}
            }
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// Each changed form of a line, with its rank.
fn changes(line: &str, variables: &[&str]) -> Vec<(i32, String)> {
    let (tokens, mut found) = (tokens(line), Vec::new());
    for (index, &(at, token)) in tokens.iter().enumerate() {
        let near = |offset: isize| {
            index
                .checked_add_signed(offset)
                .and_then(|at| tokens.get(at))
                .map_or("", |token| token.1)
        };
        let mut put = |rank: i32, length: usize, new: &str| {
            found.push((rank, format!("{}{new}{}", &line[..at], &line[at + length..])));
        };
        let is_generic = matches!(token, "<" | ">" | ">>")
            && (near(-1).starts_with(char::is_uppercase)
                || near(-1) == "::"
                || !line[..at].ends_with(' ') && line.contains("Vec<"));
        let is_declaration = token == "=" && line.contains("let ");
        for (place, new) in SWAPS
            .iter()
            .filter(|swap| swap.0 == token && !is_generic && !is_declaration)
            .flat_map(|swap| swap.1)
            .enumerate()
        {
            put(1 + i32::from(place > 0), token.len(), new);
        }
        if let Ok(number) = token.replace('_', "").parse::<i64>() {
            [number + 1, number - 1].iter().for_each(|new| put(1, token.len(), &new.to_string()));
            if near(-1) == "=" || near(1) == ";" || number > 9 {
                ["i32::MIN", "i32::MAX", "1_000_000_000", "0"]
                    .iter()
                    .for_each(|new| put(2, token.len(), new));
            }
        } else if matches!(token, "+" | "-") && near(1) == "1" {
            found.push((
                1,
                format!("{}{}", line[..at].trim_end(), &line[tokens[index + 1].0 + 1..]),
            ));
        } else if token == "!"
            && (!near(-1).starts_with(char::is_lowercase) || matches!(near(-1), "if" | "while"))
        {
            put(2, 1, "");
        } else if line[at..].starts_with(".rev()") {
            put(2, ".rev()".len(), "");
        } else if variables.contains(&token)
            && near(-1) != "."
            && !matches!(near(-1), "let" | "mut" | "for")
        {
            if !matches!(near(1), "[" | "." | "(" | "=" | "+=" | "-=" | ":") {
                ["+", "-"]
                    .iter()
                    .for_each(|sign| put(2, token.len(), &format!("{token} {sign} 1")));
            }
            variables.iter().for_each(|other| put(4, token.len(), other));
        }
    }
    let code = line.split("//").next().unwrap_or_default().trim_end();
    if let Some((target, value)) = code.strip_suffix(';').and_then(|code| code.split_once(" = ")) {
        let clamps = [
            "max(0)".into(),
            "max(1)".into(),
            format!("max({})", target.trim()),
            format!("min({})", target.trim()),
        ];
        let count = if target.contains("let ") { 2 } else { 4 };
        found.extend(
            clamps[..count].iter().map(|clamp| (2, format!("{target} = ({value}).{clamp};"))),
        );
    }
    if let Some((head, range)) = code.strip_suffix(" {").and_then(|code| code.split_once(" in ")) {
        found.push((2, format!("{head} in ({range}).rev() {{")));
    }
    if code.ends_with(';') && !code.contains("let ") {
        found.push((3, String::new()));
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_usual_slips_are_among_the_edits_and_comments_are_left_alone() {
        let edits =
            super::of("impl S {\n    for c in 0..r { // a < b\n        x = y + 1;\n    }\n}");
        let lines: Vec<String> = edits.iter().flat_map(|edit| edit.new.clone()).collect();
        for wanted in ["for c in 0..=r { // a < b", "x = y;", "x = (y + 1).max(x);"] {
            assert!(lines.iter().any(|line| line.trim() == wanted), "{wanted}");
        }
        assert!(!lines.iter().any(|line| line.contains("a <= b")));
    }
}
