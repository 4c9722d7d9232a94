//! Finds which problem a learner's note is about.

use super::headings::opens_a_problem;
use super::outline::Outline;
use crate::kata::text::{plain, shorten};

const MAX_NUMBER: u32 = 9999;
const MAX_NAME_WIDTH: usize = 70;

/// What is known of the problems that are carried.
pub trait Known {
    /// By its title, slug or link.
    fn number_of(&self, name: &str) -> Option<u32>;
    fn title_of(&self, number: u32) -> Option<String>;
}

/// Each number after `LC` or `LeetCode`, with the text that follows it.
pub fn numbers_in(text: &str) -> Vec<(u32, &str)> {
    let starts_word = |&at: &usize| !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    let after_label = |at: usize| {
        let is_here = |label: &&str| {
            text.get(at..at + label.len()).is_some_and(|found| found.eq_ignore_ascii_case(label))
        };
        let label = ["leetcode", "lc"].into_iter().find(is_here)?;
        let is_filler =
            |letter: char| letter.is_whitespace() || "#-_.:[]第".contains(plain(letter));
        leading_number(text[at + label.len()..].trim_start_matches(is_filler))
    };
    text.match_indices(['l', 'L'])
        .map(|(at, _)| at)
        .filter(starts_word)
        .filter_map(after_label)
        .collect()
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|letter| plain(letter).is_ascii_digit());
    let digits: String = text[..text.len() - rest.len()].chars().map(plain).collect();
    let is_date = digits.len() == 4
        && rest.strip_prefix(['-', '/', '.', '_']).is_some_and(|after| {
            after.bytes().take_while(u8::is_ascii_digit).count() == 2 && digits.starts_with("20")
        });
    let number = digits.parse().ok().filter(|number| (1..=MAX_NUMBER).contains(number))?;
    (!is_date).then_some((number, rest))
}

/// `174. Dungeon Game` or `0174-dungeon-game`, but not `3 things I learned` or `1. Introduction`.
pub fn numbered_title<'a>(text: &'a str, known: &dyn Known) -> Option<(u32, &'a str)> {
    let (number, rest) = leading_number(text.trim_start_matches(['[', '#', '*', '-', ' ']))?;
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    let given = words(&tidy(rest));
    let agrees = known.title_of(number).is_none_or(|title| {
        given.is_empty() || words(&title).iter().any(|word| given.contains(word))
    });
    (agrees && !rest.starts_with(|c: char| c.is_ascii_alphabetic())).then_some((number, rest))
}

/// The problem's number, from the title, the file's name, a link or a heading, in that order.
pub fn find_number(outline: &Outline, file_stem: &str, known: &dyn Known) -> Result<u32, String> {
    let labelled = |text: &str| numbers_in(text).first().map(|found| found.0);
    let numbered = |text: &str| labelled(text).or_else(|| Some(numbered_title(text, known)?.0));
    let named = |text: &str| numbered(text).or_else(|| known.number_of(&tidy(text)));
    let link = link(outline);
    let linked = || link.and_then(|(line, slug)| known.number_of(slug).or_else(|| numbered(line)));
    let headings =
        outline.sections.iter().filter(|one| one.level == 1 || opens_a_problem(&one.heading));
    named(outline.title())
        .or_else(|| named(file_stem))
        .or_else(linked)
        .or_else(|| headings.into_iter().find_map(|section| labelled(&section.heading)))
        .ok_or_else(|| {
            let why = link.map_or("it names no problem".into(), |(_, slug)| {
                format!("it links to {}, but gives no number", shorten(slug, MAX_NAME_WIDTH))
            });
            format!("{why}; put one in its title or its file name, as in `LeetCode 174`")
        })
}

/// The words that follow the number wherever the note gives it, or else its link's slug.
pub fn find_name(outline: &Outline, file_stem: &str, number: u32) -> String {
    let after_number = |text: &str| {
        let found =
            numbers_in(text).into_iter().chain(leading_number(text)).find(|one| one.0 == number);
        found.map(|(_, rest)| tidy(rest)).filter(|name| !name.is_empty())
    };
    let headings = outline.sections.iter().map(|section| section.heading.as_str());
    let from_slug = |slug: &str| tidy(&slug.replace(['-', '_'], " "));
    [outline.title()]
        .into_iter()
        .chain(headings)
        .find_map(after_number)
        .or_else(|| link(outline).map(|(_, slug)| from_slug(slug)))
        .or_else(|| {
            after_number(&file_stem.replace(['-', '_'], " "))
                .filter(|name| !name.contains(&number.to_string()))
        })
        .unwrap_or_else(|| {
            if numbers_in(outline.title()).is_empty() {
                tidy(outline.title())
            } else {
                String::new()
            }
        })
}

/// The first line with a link to a problem, and the link's slug.
fn link(outline: &Outline) -> Option<(&str, &str)> {
    outline.prose().chain([outline.title()]).find_map(|line| {
        let (site, path) = line.split_once("/problems/")?;
        let slug = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        (site.contains("leetcode") && !slug.is_empty()).then_some((line, slug))
    })
}

/// A name without the marks around it, or the site's name after it.
fn tidy(text: &str) -> String {
    let text = text.trim_start_matches(|letter: char| !letter.is_alphanumeric() || letter == '題');
    let name = text.split(['·', '|', ']', '\n']).next().unwrap_or(text);
    shorten(name.trim_end_matches([' ', '*', '-', '"', ':']), MAX_NAME_WIDTH)
}
