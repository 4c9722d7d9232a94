//! A problem's number, as people write it.

use crate::kata::text::plain;

const MAX_NUMBER: u32 = 9999;
/// A number up to this, with no `LC`, is more often a step or a chapter than a problem.
pub const MAX_STEP_NUMBER: u32 = 20;
const LABELS: [&str; 3] = ["leetcode", "lc", "力扣"];

/// A number, and the words that go with it.
#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub number: u32,
    pub name: &'a str,
}

/// Each number after `LC`, `LeetCode` or `力扣`, with the text that follows it.
pub fn numbers_in(text: &str) -> Vec<Numbered<'_>> {
    let mut found = Vec::new();
    for (at, _) in text.match_indices(['l', 'L', '力']) {
        let starts_word = !text[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric());
        if starts_word && let Some(rest) = after_label(&text[at..]) {
            found.extend(leading_number(rest.trim_start_matches(is_filler)));
        }
    }
    found
}

/// What follows the `LC`, `LeetCode` or `力扣` that starts a text.
pub fn after_label(text: &str) -> Option<&str> {
    LABELS.iter().find_map(|label| {
        let (start, rest) = text.split_at_checked(label.len())?;
        start.eq_ignore_ascii_case(label).then_some(rest)
    })
}

fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || "#-_.:[]第".contains(plain(letter))
}

/// As in `[Hard] 174. Dungeon Game`, `第 174 題 …` or `Dungeon Game (174)`.
pub fn number_and_name(text: &str) -> Option<Numbered<'_>> {
    before_name(text).or_else(|| after_tag(text)).or_else(|| after_name(text))
}

fn before_name(text: &str) -> Option<Numbered<'_>> {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let Some(counted) = text.strip_prefix('第') else {
        let found = leading_number(text)?;
        let is_in_word = found.name.starts_with(|letter: char| letter.is_ascii_alphabetic());
        return (!is_in_word).then_some(found);
    };
    let Numbered { number, name } = leading_number(counted.trim_start())?;
    let name = name.trim_start().strip_prefix(['題', '题'])?;
    // A bare `第 2 題` is the second of the day.
    (number > MAX_STEP_NUMBER || !name.is_empty()).then_some(Numbered { number, name })
}

fn after_tag(text: &str) -> Option<Numbered<'_>> {
    let tagged = text.strip_prefix(['[', '【', '(', '（'])?;
    let (_, rest) = tagged.split_once([']', '】', ')', '）'])?;
    before_name(rest)
}

fn after_name(text: &str) -> Option<Numbered<'_>> {
    let (name, digits) = text.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    let Numbered { number, name: rest } = leading_number(digits.trim_start_matches('#'))?;
    let is_year = (2000..2100).contains(&number);
    (rest.is_empty() && !is_year).then_some(Numbered { number, name })
}

fn leading_number(text: &str) -> Option<Numbered<'_>> {
    let rest = text.trim_start_matches(|letter| plain(letter).is_ascii_digit());
    let digits: String = text[..text.len() - rest.len()].chars().map(plain).collect();
    if digits.len() == 4 && digits.starts_with("20") && starts_with_month(rest) {
        return None;
    }
    let number = digits.parse().ok().filter(|number| (1..=MAX_NUMBER).contains(number))?;
    Some(Numbered { number, name: rest })
}

/// As what follows the year in `2026-06-30` does.
fn starts_with_month(text: &str) -> bool {
    let month = text.strip_prefix(['-', '/', '.', '_']).unwrap_or("");
    month.bytes().take_while(u8::is_ascii_digit).count() == 2
}
