//! Measuring, shortening and wrapping text for a terminal, where Chinese is double width.

use std::fmt::Display;

pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9FFF}')
}

/// Zero-width characters, which ride along when text is copied from a web page.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// What a letter is without the odd spaces that a web page adds: a plain space, nothing, or itself.
pub fn plain_space(letter: char) -> Option<char> {
    if is_invisible(letter) {
        return None;
    }
    Some(if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter })
}

/// Whether `plain_space` or `harmless` could change a text. Looking at bytes is much quicker than
/// either, and most text has nothing to change.
pub fn may_have_odd_characters(text: &str) -> bool {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        at += match bytes[at..] {
            [b' '..=b'~' | b'\n', ..] => 1,
            // Chinese characters and their punctuation, but not the ideographic space.
            [0xE4..=0xE9, ..] | [0xE3, 0x80, 0x81..=0xBF, ..] | [0xEF, 0xBC, ..] => 3,
            _ => return true,
        };
    }
    false
}

/// The ASCII character that a Chinese keyboard or a web page means by `letter`.
pub fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '−' | '–' | '—' | '‐' | '‑' | '﹣' => '-',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        _ => letter,
    }
}

pub fn is_wide(letter: char) -> bool {
    matches!(
        letter,
        '\u{2E80}'..='\u{A4CF}' | '\u{AC00}'..='\u{D7A3}' | '\u{F900}'..='\u{FAFF}'
            | '\u{FE30}'..='\u{FE6F}' | '\u{FF01}'..='\u{FF60}' | '\u{1F300}'..='\u{1FAFF}'
            | '\u{20000}'..='\u{3FFFD}'
    )
}

/// Columns on a terminal.
pub fn width(text: &str) -> usize {
    text.chars().map(|letter| 1 + usize::from(is_wide(letter))).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The longest start of `text` that fits in `columns`.
fn fitting(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let end = text.find(|letter| {
        used += 1 + usize::from(is_wide(letter));
        used > columns
    });
    &text[..end.unwrap_or(text.len())]
}

/// At most `columns` of `text`, ending in an ellipsis if any was cut.
pub fn shorten(text: &str, columns: usize) -> String {
    if fitting(text, columns) == text {
        return text.to_string();
    }
    format!("{}…", fitting(text, columns.saturating_sub(1)))
}

/// A comma-separated list, with the middle of a long one left out.
pub fn abridge<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    const FIRST: usize = 6;
    const LAST: usize = 3;
    let items: Vec<T> = items.into_iter().collect();
    if items.len() <= 16 {
        return with_commas(&items);
    }
    let first = with_commas(&items[..FIRST]);
    let last = with_commas(&items[items.len() - LAST..]);
    format!("{first}, … {} more …, {last}", items.len() - FIRST - LAST)
}

fn with_commas<T: Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(", ")
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Spells out characters that could move the cursor or recolour the terminal.
pub fn harmless(text: &str) -> String {
    if !may_have_odd_characters(text) {
        return text.into();
    }
    let mut safe = String::new();
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        match letter {
            '\n' => safe.push('\n'),
            '\t' => safe.push_str("    "),
            _ if letter.is_control() || reorders => safe.extend(letter.escape_default()),
            _ => safe.push(letter),
        }
    }
    safe
}

/// Breaks at spaces and between Chinese characters, but never before closing punctuation.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let columns = columns.max(2);
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while fitting(rest, columns).len() < rest.len() {
        let limit = fitting(rest, columns).len();
        let pairs = rest.chars().zip(rest.char_indices().skip(1));
        let breaks = pairs.take_while(|&(_, (at, _))| at <= limit);
        let last_break = breaks.filter(|&(before, (_, after))| may_break(before, after)).last();
        // A long input has no spaces, and is best cut between its values.
        let last_comma = || rest[..limit].rfind(',').map(|at| at + 1);
        let end = last_break.map(|(_, (at, _))| at).or_else(last_comma).unwrap_or(limit);
        let (line, tail) = rest.split_at(end);
        lines.push(line.trim_end().to_string());
        rest = tail.trim_start();
    }
    lines.push(rest.to_string());
    lines
}

fn may_break(before: char, after: char) -> bool {
    let is_glued = "，。、；：？！）」』".contains(after) || "（「『".contains(before);
    after == ' ' || !is_glued && (is_wide(before) || is_wide(after))
}

/// How many letters must be added, removed or changed to turn one text into the other.
pub fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.chars().count()).collect();
    for a in from.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, b) in to.chars().enumerate() {
            let cheapest = (diagonal + usize::from(a != b)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], cheapest);
        }
    }
    row[row.len() - 1]
}
