//! Tells the problem that a note says it is about from those that it only points to.

use super::headings::{Meaning, compares, words};
use super::outline::{Outline, Section};
use crate::kata::note::phrases::{Phrases, Words};

const PROBLEM_LABELS: &str = "problem|question|leetcode|題目|題號|原題";
static OFFERS: Phrases = Phrases::new(
    "see also|also|similar|related|follow up|same as|variant|next|previous|\
    prerequisite|practice|類似|相似|相關|延伸|變形|進階|同類|另見|參見|上一題|下一題|前一題",
);
/// These open the part of a title that is about another problem.
const OFFERS_IN_TITLES: [&str; 10] = [
    "similar to",
    "similar:",
    "related to",
    "related:",
    "see also",
    "(like ",
    "variant of",
    "follow-up to",
    "類似",
    "类似",
];
/// A link with more letters than this around it is part of a sentence about something else.
const MAX_BYTES_AROUND: usize = 40;

#[derive(Clone, Copy)]
pub struct Link<'a> {
    /// Without the label that opens it.
    pub line: &'a str,
    pub slug: &'a str,
}

impl<'a> Link<'a> {
    pub fn within(line: &'a str) -> Option<Self> {
        let (site, path) = line.split_once("/problems/")?;
        let slug = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        let line = match line.find('[') {
            Some(at) if line[..at].contains([':', '：']) => &line[at..],
            _ => line,
        };
        (site.contains("leetcode") && !slug.is_empty()).then_some(Self { line, slug })
    }
}

/// A title, up to where it turns to a similar problem.
pub fn before_offer(title: &str) -> &str {
    let lower = title.to_ascii_lowercase();
    let end = OFFERS_IN_TITLES.iter().filter_map(|offer| lower.find(offer)).min();
    &title[..end.unwrap_or(title.len())]
}

/// What follows the label in a line such as `Problem: 81. Search in Rotated Sorted Array II`.
pub fn problem_line(outline: &Outline) -> Option<&str> {
    lines_of_its_own(outline).into_iter().find_map(|line| {
        let (label, text) = line.split_once([':', '：'])?;
        let label = words(label);
        let text = text.trim_start_matches([' ', '*']);
        // `Problem: 3 pointers moved` is a difficulty that was met.
        let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_count = after_digits.strip_prefix(' ').is_some_and(starts_in_lower_case);
        (PROBLEM_LABELS.split('|').any(|known| known == label) && !is_count).then_some(text)
    })
}

fn starts_in_lower_case(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// The first link to a problem that is not offered as similar, or mentioned in passing.
pub fn own_link(outline: &Outline) -> Option<Link<'_>> {
    if let Some(link) = problem_line(outline).and_then(Link::within) {
        return Some(link);
    }
    lines_of_its_own(outline).into_iter().find_map(|line| {
        let link = Link::within(line)?;
        let around = words(&around_link(line));
        (around.len() <= MAX_BYTES_AROUND && !offers(&around)).then_some(link)
    })
}

/// The lines in which a note may say what it is about.
fn lines_of_its_own(outline: &Outline) -> Vec<&str> {
    let mut lines: Vec<&str> = outline.front_matter.iter().map(String::as_str).collect();
    for (at, section) in outline.sections.iter().enumerate() {
        if at <= 1 && section.level <= 1 || may_name_the_problem(section) {
            lines.push(&section.heading);
            lines.extend(section.prose());
        }
    }
    // A label such as `Similar:` holds for the lines that are listed under it.
    let mut is_offered = false;
    lines.retain(|line| {
        if line.trim_end_matches('*').ends_with([':', '：']) {
            is_offered = offers(line);
        } else if !line.is_empty() && Link::within(line).is_none() || is_labelled(line) {
            is_offered = false;
        }
        !is_offered
    });
    lines
}

fn is_labelled(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && around_link(line).contains([':', '：'])
}

fn may_name_the_problem(section: &Section) -> bool {
    matches!(section.meaning, None | Some(Meaning::Aside)) && !offers(&section.heading)
}

fn offers(text: &str) -> bool {
    compares(text) || Words::of(text).has(&OFFERS)
}

/// The line without its first link.
fn around_link(line: &str) -> String {
    let Some(address) = line.find("http").or_else(|| line.find("leetcode.")) else {
        return line.into();
    };
    let start = match line[..address].strip_suffix("](") {
        Some(before) => before.rfind('[').unwrap_or(address),
        None => address,
    };
    let length = line[address..].find([' ', ')', '>']).unwrap_or(line.len() - address);
    format!("{} {}", &line[..start], &line[address + length..])
}
