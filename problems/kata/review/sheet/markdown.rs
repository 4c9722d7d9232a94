//! A sheet as Markdown, in which no text can turn into markup.

use super::model::{Line, Piece, Sheet};

const MARK: &str = "<!-- Written by `kata sheet`, which replaces this file. -->";

pub fn is_sheet(text: &str) -> bool {
    text.starts_with(MARK)
}

pub fn write(sheet: &Sheet) -> String {
    let mut text = format!("{MARK}\n\n# {}\n", sheet.title);
    for paragraph in &sheet.introduction {
        text += &format!("\n{paragraph}\n");
    }
    for entry in &sheet.entries {
        text += &format!("\n## {}\n\n", escape(&entry.title));
        if !entry.standing.is_empty() {
            text += &format!("*{}*\n\n", entry.standing);
        }
        for line in entry.question.iter().chain(&entry.answer) {
            text += &item(line);
        }
    }
    text
}

fn item(line: &Line) -> String {
    let indent = if line.is_translation { "  " } else { "" };
    let mut text = format!("{indent}- **{}** ", line.label);
    // Text is escaped a whole run at a time, since markup could lie across two pieces.
    for run in line.pieces.chunk_by(|a, b| matches!((a, b), (Piece::Text(_), Piece::Text(_)))) {
        text += &match run {
            [Piece::Code(code)] => code_span(code),
            _ => escape(&run.iter().map(Piece::text).collect::<String>()),
        };
    }
    text + "\n"
}

/// Its fence is longer than any run of backticks within.
fn code_span(code: &str) -> String {
    let longest = code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest + 1);
    let padding = if longest > 0 || code.is_empty() { " " } else { "" };
    format!("{fence}{padding}{code}{padding}{fence}")
}

/// Only what would be read as markup is escaped, so `dp[i] * max_len` stays as it is in the file.
fn escape(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut escaped = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let before = at.checked_sub(1).map(|previous| letters[previous]);
        let after = letters.get(at + 1).copied();
        let is_markup = match letter {
            '\\' | '`' | '~' | '$' => true,
            '*' => before != Some(' ') || after != Some(' '),
            '_' => ![before, after].iter().all(|it| it.is_some_and(char::is_alphanumeric)),
            '(' => before == Some(']'),
            '&' => after != Some(' '),
            '#' => after.is_none(),
            _ => false,
        };
        if letter == '<' && !matches!(after, Some(' ' | '=')) {
            escaped += "&lt;";
        } else if is_markup {
            escaped.extend(['\\', letter]);
        } else {
            escaped.push(letter);
        }
    }
    escaped
}
