//! Finds which problem a learner's note is about.

use super::headings::{compares, is_technique, opens_a_problem, words};
use super::link::{Link, before_offer, own_link, problem_line};
use super::numbers::{MAX_STEP_NUMBER, Numbered, number_and_name, numbers_in};
use super::outline::Outline;
use crate::kata::text::{abridge, edit_distance, is_han, plain, shorten};

const MAX_NAME_WIDTH: usize = 70;
/// The problems with a step's number that are not carried, so that their titles can be told too.
const EARLY_TITLES: [(u32, &str, &str); 13] = [
    (2, "Add Two Numbers", "兩數相加"),
    (4, "Median of Two Sorted Arrays", "兩個正序陣列的中位數"),
    (6, "Zigzag Conversion", "字形變換"),
    (7, "Reverse Integer", "整數反轉 整数反转"),
    (8, "String to Integer (atoi)", "字串轉換整數"),
    (9, "Palindrome Number", "迴文數 回文数"),
    (10, "Regular Expression Matching", "正規表示式匹配"),
    (12, "Integer to Roman", "整數轉羅馬數字"),
    (13, "Roman to Integer", "羅馬數字轉整數"),
    (14, "Longest Common Prefix", "最長公共前綴"),
    (16, "3Sum Closest", "最接近的三數之和"),
    (17, "Letter Combinations of a Phone Number", "電話號碼的字母組合"),
    (18, "4Sum", "四數之和"),
];
/// How the title of a plan starts or ends, where its number is a count or a year.
const PLAN_STARTS: &str = "days |tips|things |study plan|年度|年 |年的";
const PLAN_ENDS: &str = "plan|plans|roadmap|goal|goals|checklist|challenge|questions|problems|\
    目標|計畫|計劃|清單|題單|挑戰";

/// What is known of the problems that are carried.
pub trait Known {
    /// By its title, slug or link.
    fn number_of(&self, name: &str) -> Option<u32>;
    /// In English and in Chinese, without the number.
    fn titles_of(&self, number: u32) -> Option<[String; 2]>;
}

/// `174. Dungeon Game` or `0174-dungeon-game`, but not `3 things I learned` or `1. Two Pointers`.
pub fn numbered_title(text: &str, known: &dyn Known) -> Option<u32> {
    let Numbered { number, name } = number_and_name(text)?;
    let titles = known.titles_of(number).or_else(|| early_titles(number));
    let agrees = titles.is_none_or(|titles| agrees(number, &tidy(name), &titles));
    (agrees && !is_plan(name)).then_some(number)
}

fn early_titles(number: u32) -> Option<[String; 2]> {
    let &(_, english, chinese) = EARLY_TITLES.iter().find(|(early, ..)| *early == number)?;
    Some([english.into(), chinese.into()])
}

/// Names are shortened and translated freely, so only a step's number needs a close match.
fn agrees(number: u32, name: &str, [english, chinese]: &[String; 2]) -> bool {
    let given = long_words(name);
    let ours = long_words(english);
    let shared = ours.iter().filter(|word| is_among(word, &given)).count();
    let shared_han = name.chars().filter(|&c| is_han(c) && chinese.contains(c)).count();
    let is_close = 2 * shared > given.len().min(ours.len()) || shared_han > 1;
    let is_bare = given.is_empty() && !name.contains(is_han);
    let is_run_together = edit_distance(&given.concat(), &ours.concat()) <= 1;
    is_close
        || is_bare
        || is_run_together
        || number > MAX_STEP_NUMBER && (shared > 0 || given.is_empty())
}

fn long_words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
}

/// One letter may be wrong, as in `Sums` for `Sum`, unless that is a third of each word.
fn is_among(word: &str, words: &[String]) -> bool {
    words.iter().any(|other| {
        let allowed = usize::from(word.len().max(other.len()) > 3);
        edit_distance(word, other) <= allowed
    })
}

/// As in `LeetCode 75 study plan` and `LeetCode 2026 目標`.
fn is_plan(name: &str) -> bool {
    let name = words(name) + " ";
    // A longer name that ends so is a problem's.
    let is_short = name.split_whitespace().count() <= 3 && name.matches(is_han).count() <= 6;
    PLAN_STARTS.split('|').any(|start| name.starts_with(start))
        || is_short && PLAN_ENDS.split('|').any(|end| name.trim_end().ends_with(end))
}

/// A carried problem's name, alone or beside a tag or a translation.
fn by_name(text: &str, known: &dyn Known) -> Option<u32> {
    if let Some(number) = known.number_of(&tidy(text)) {
        return Some(number);
    }
    let pieces = text.split(|letter| is_han(letter) || "[]()".contains(plain(letter)));
    let names = pieces.filter(|piece| piece.contains(char::is_alphabetic));
    let mut numbers = names.filter_map(|name| known.number_of(name));
    let first = numbers.next()?;
    numbers.all(|other| other == first).then_some(first)
}

/// As in `LC 174`.
fn by_label(text: &str) -> Option<u32> {
    numbers_in(text).iter().find(|found| !is_plan(found.name)).map(|found| found.number)
}

fn by_number(text: &str, known: &dyn Known) -> Option<u32> {
    by_label(text).or_else(|| numbered_title(text, known))
}

fn by_link(link: Link, known: &dyn Known) -> Option<u32> {
    known.number_of(link.slug).or_else(|| by_number(link.line, known))
}

/// The problem's number, from the title, the file's name, a line such as `Problem: 81`, a link or a
/// heading, in that order. An error continues "it …".
pub fn find_number(outline: &Outline, file_name: &str, known: &dyn Known) -> Result<u32, String> {
    let title = before_offer(outline.title());
    for text in [title, file_name].into_iter().chain(problem_line(outline)) {
        if let Some(number) = by_number(text, known).or_else(|| by_name(text, known)) {
            return Ok(number);
        }
    }
    // The problems that such a note links to are only its examples.
    if is_technique(title) || is_plan(numbers_in(title).first().map_or(title, |one| one.name)) {
        return Err(needs_a_number("seems to be a topic or a plan, not one problem"));
    }
    let link = own_link(outline);
    if let Some(number) = link.and_then(|link| by_link(link, known)) {
        return Ok(number);
    }

    let mut in_headings = Vec::new();
    let mut labelled = None;
    for section in &outline.sections {
        let heading = before_offer(&section.heading);
        if let Some(number) = by_label(heading)
            && (section.level == 1 || opens_a_problem(heading))
        {
            return Ok(number);
        }
        if !compares(&section.heading) {
            in_headings.extend(by_number(heading, known));
            labelled = labelled.or(by_label(heading));
        }
    }
    in_headings.sort();
    in_headings.dedup();
    let why = match (&in_headings[..], labelled, link) {
        ([_], Some(number), _) => return Ok(number),
        ([_, _, ..], ..) => {
            return Err(format!(
                "has headings for several problems ({}); give each a file, or name one in its title",
                abridge(&in_headings)
            ));
        }
        (_, _, Some(link)) => {
            format!("links to {}, but gives no number", shorten(link.slug, MAX_NAME_WIDTH))
        }
        ([number], ..) => format!("has only a heading to say that it is on {number}"),
        _ if outline.prose().any(|line| Link::within(line).is_some()) => {
            "names no problem of its own, and links to others only as similar or in passing".into()
        }
        _ => "names no problem".into(),
    };
    Err(needs_a_number(&why))
}

fn needs_a_number(why: &str) -> String {
    format!("{why}; put a number in its title or its file name, as in `LeetCode 174`")
}

/// The words that follow the number wherever the note gives it, or else its link's slug.
pub fn find_name(outline: &Outline, file_name: &str, number: u32) -> String {
    let title = outline.title();
    let headings = outline.sections.iter().map(|section| section.heading.as_str());
    let mut places = [title].into_iter().chain(problem_line(outline)).chain(headings);
    if let Some(name) = places.find_map(|text| name_after(number, text)) {
        return name;
    }
    if let Some(link) = own_link(outline) {
        return tidy(&spaced(link.slug));
    }
    match name_after(number, &spaced(file_name)) {
        Some(name) if !name.contains(&number.to_string()) => name,
        _ if numbers_in(title).is_empty() => tidy(title),
        _ => String::new(),
    }
}

fn name_after(number: u32, text: &str) -> Option<String> {
    let mut all = numbers_in(text).into_iter().chain(number_and_name(text));
    let name = tidy(all.find(|found| found.number == number)?.name);
    (!name.is_empty()).then_some(name)
}

fn spaced(slug: &str) -> String {
    slug.replace(['-', '_'], " ")
}

/// A name without the marks around it, or the site's name after it.
fn tidy(text: &str) -> String {
    let text = text
        .trim_start_matches(|letter: char| !letter.is_alphanumeric() || "題题".contains(letter));
    let name = text.split(['·', '|', ']', '\n']).next().unwrap_or(text);
    let name = name.trim_end_matches([' ', '-', '"', ':']).trim_end_matches("**").trim_end();
    shorten(name, MAX_NAME_WIDTH)
}
