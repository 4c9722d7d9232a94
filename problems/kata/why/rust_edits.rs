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

/// A changed form of a line. An empty one drops the line.
struct Change {
    rank: i32,
    line: String,
}

/// A token, and where it stands among the others of its line.
struct Token<'a> {
    line: &'a str,
    start: usize,
    text: &'a str,
    previous: &'a str,
    next: &'a str,
}

/// The likeliest first.
pub fn of(source: &str) -> Vec<Edit> {
    let variables = variables(source);
    let mut edits = deletions(source);
    let mut is_in_test = false;
    for (at, line) in source.split('\n').enumerate() {
        if line.starts_with("#[cfg(test)]") || line.starts_with("fn main") {
            is_in_test = true;
        } else if line.starts_with("impl") {
            is_in_test = false;
        }
        if is_in_test || !is_in_a_body(line) {
            continue;
        }
        let mut seen = HashSet::from([line.to_string()]);
        for Change { rank, line: new } in changes(line, &variables) {
            if seen.insert(new.clone()) {
                let new = if new.is_empty() { Vec::new() } else { vec![new] };
                let lines = vec![at + 1];
                edits.push(Edit { rank, lines, old: at..at + 1, new, ..Edit::default() });
            }
        }
    }
    edits.sort_by_key(|edit| edit.rank);
    edits
}

/// Each `if`, deleted whole. These come first, so that a change which only keeps a wrong
/// branch from running is never the fix that is found.
fn deletions(source: &str) -> Vec<Edit> {
    let lines: Vec<&str> = source.split('\n').map(before_comment).collect();
    let mut edits = Vec::new();
    for (first, line) in lines.iter().enumerate() {
        if !line.trim_start().starts_with("if ") {
            continue;
        }
        let mut depth = 0;
        for (last, line) in lines.iter().enumerate().skip(first) {
            depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
            if depth <= 0 && line.contains('}') {
                let old = first..last + 1;
                edits.push(Edit { rank: 1, lines: vec![first + 1], old, ..Edit::default() });
                break;
            }
        }
    }
    edits
}

fn is_in_a_body(line: &str) -> bool {
    let code = line.trim_start().trim_start_matches("pub ");
    let is_idle = ["fn ", "use ", "#", "*", "/*"].iter().any(|start| code.starts_with(start));
    line.starts_with([' ', '\t']) && (!is_idle || code.contains(" = "))
}

fn before_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or_default().trim_end()
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let code = before_comment(line);
    let mut found: Vec<Token> = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(token_length(rest));
        let mut previous = "";
        if let Some(last) = found.last_mut() {
            last.next = text;
            previous = last.text;
        }
        found.push(Token { line, start: code.len() - rest.len(), text, previous, next: "" });
        rest = after.trim_start();
    }
    found
}

fn token_length(code: &str) -> usize {
    let Some(first) = code.chars().next() else { return 0 };
    if first == '"' || first == '\'' {
        code[1..].find(first).map_or(1, |end| end + 2)
    } else if is_in_a_word(first) {
        code.len() - code.trim_start_matches(is_in_a_word).len()
    } else {
        let operator = LONG_OPERATORS.iter().find(|operator| code.starts_with(**operator));
        operator.map_or(first.len_utf8(), |operator| operator.len())
    }
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names that a `let`, a `for` or a signature binds.
fn variables(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for line in source.lines() {
        let mut is_binding = false;
        for Token { text, next, .. } in tokens(line) {
            match text {
                "let" | "for" => is_binding = true,
                "=" | "in" | ":" => is_binding = false,
                "mut" | "ref" => {}
                _ if !text.starts_with(char::is_lowercase) => {}
                _ if is_binding || next == ":" => names.push(text),
                _ => {}
            }
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

fn changes(line: &str, variables: &[&str]) -> Vec<Change> {
    let mut found = Vec::new();
    for token in tokens(line) {
        found.extend(token.swaps());
        found.extend(token.other_numbers());
        found.extend(token.removal());
        found.extend(token.other_way_round(variables));
        found.extend(token.other_variables(variables));
    }
    found.extend(changes_to_the_statement(before_comment(line), variables));
    found
}

impl Token<'_> {
    fn replaced(&self, rank: i32, new: &str) -> Change {
        let after = &self.line[self.start + self.text.len()..];
        Change { rank, line: format!("{}{new}{after}", &self.line[..self.start]) }
    }

    fn swaps(&self) -> Vec<Change> {
        let Some((_, meant)) = SWAPS.iter().find(|(typed, _)| *typed == self.text) else {
            return Vec::new();
        };
        let is_declaration = self.text == "=" && self.line.contains("let ");
        if is_declaration || self.is_bracket_of_a_type() {
            return Vec::new();
        }
        let mut found = vec![self.replaced(1, meant[0])];
        found.extend(meant[1..].iter().map(|new| self.replaced(2, new)));
        found
    }

    fn is_bracket_of_a_type(&self) -> bool {
        let follows_a_space = self.line[..self.start].ends_with(' ');
        matches!(self.text, "<" | ">" | ">>")
            && (self.previous.starts_with(char::is_uppercase)
                || self.previous == "::"
                || !follows_a_space && self.line.contains("Vec<"))
    }

    fn other_numbers(&self) -> Vec<Change> {
        let Ok(number) = self.text.replace('_', "").parse::<i64>() else { return Vec::new() };
        let mut found = Vec::new();
        for new in [number.saturating_add(1), number - 1] {
            found.push(self.replaced(1, &new.to_string()));
        }
        // A starting value or a large number may stand for infinity.
        if self.previous == "=" || self.next == ";" || number > 9 {
            for new in ["i32::MIN", "i32::MAX", "1_000_000_000", "0"] {
                found.push(self.replaced(2, new));
            }
        }
        found
    }

    /// The line without a `± 1`, a negation or a `.rev()` that starts here.
    fn removal(&self) -> Option<Change> {
        let (before, rest) = self.line.split_at(self.start);
        if matches!(self.text, "+" | "-") && self.next == "1" {
            let (_, after) = rest.split_once('1')?;
            return Some(Change { rank: 1, line: format!("{}{after}", before.trim_end()) });
        }
        let ends_a_macro = self.previous.starts_with(char::is_lowercase)
            && !matches!(self.previous, "if" | "while");
        if self.text == "!" && !ends_a_macro {
            return Some(self.replaced(2, ""));
        }
        let after = rest.strip_prefix(".rev()")?;
        Some(Change { rank: 2, line: format!("{before}{after}") })
    }

    /// `b - a` for `a - b`.
    fn other_way_round(&self, variables: &[&str]) -> Option<Change> {
        let Self { line, previous, next, .. } = *self;
        if self.text != "-" || !variables.contains(&previous) || !variables.contains(&next) {
            return None;
        }
        let line = line.replace(&format!("{previous} - {next}"), &format!("{next} - {previous}"));
        Some(Change { rank: 2, line })
    }

    fn other_variables(&self, variables: &[&str]) -> Vec<Change> {
        let mut found = Vec::new();
        if !variables.contains(&self.text) || matches!(self.previous, "." | "let" | "mut" | "for") {
            return found;
        }
        if !matches!(self.next, "[" | "." | "(" | "=" | "+=" | "-=" | ":") {
            found.push(self.replaced(2, &format!("{} + 1", self.text)));
            found.push(self.replaced(2, &format!("{} - 1", self.text)));
        }
        found.extend(variables.iter().map(|other| self.replaced(4, other)));
        found
    }
}

/// A clamp on an assignment, a loop run backward, or a statement dropped.
fn changes_to_the_statement(code: &str, variables: &[&str]) -> Vec<Change> {
    let mut found = Vec::new();
    if let Some((target, value)) = code.strip_suffix(';').and_then(|code| code.split_once(" = ")) {
        let mut clamps = vec!["max(0)".to_string(), "max(1)".to_string()];
        if !target.contains("let ") {
            clamps.push(format!("max({})", target.trim()));
            clamps.push(format!("min({})", target.trim()));
        }
        for clamp in clamps {
            found.push(Change { rank: 2, line: format!("{target} = ({value}).{clamp};") });
        }
    }
    if let Some((head, range)) = code.strip_suffix(" {").and_then(|code| code.split_once(" in ")) {
        found.push(Change { rank: 2, line: format!("{head} in ({range}).rev() {{") });
    }
    found.extend(other_results(code, variables));
    if code.ends_with(';') && !code.contains("let ") {
        found.push(Change { rank: 3, line: String::new() });
    }
    found
}

/// A value in place of the index that is returned, or a test for what is left over.
fn other_results(code: &str, variables: &[&str]) -> Vec<Change> {
    let value = code.trim_start().trim_start_matches("return ").trim_end_matches(';');
    let index = value.trim_end_matches(" as i32");
    let mut found = Vec::new();
    for name in variables {
        if variables.contains(&index) {
            found.push(Change { rank: 2, line: code.replace(value, &format!("{name}[{index}]")) });
        } else if value == "true" {
            found
                .push(Change { rank: 2, line: code.replace(value, &format!("{name}.is_empty()")) });
        }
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
