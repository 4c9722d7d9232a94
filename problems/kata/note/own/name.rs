//! Finds which problem a learner's note is about.

use super::headings::{compares, is_technique, opens_a_problem, words};
use super::outline::Outline;
use crate::kata::text::{abridge, is_han, plain, shorten};

const MAX_NUMBER: u32 = 9999;
const MAX_NAME_WIDTH: usize = 70;
/// A number up to this, with no `LC`, is more often a step or a chapter than a problem.
pub const MAX_STEP_NUMBER: u32 = 20;
/// The problems with such a number that are not carried, so that their titles can be told too.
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

/// Each number after `LC`, `LeetCode` or `力扣`, with the text that follows it.
pub fn numbers_in(text: &str) -> Vec<(u32, &str)> {
    let starts_word = |&at: &usize| !text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    let after_label = |at: usize| {
        let is_here = |label: &&str| {
            text.get(at..at + label.len()).is_some_and(|found| found.eq_ignore_ascii_case(label))
        };
        let label = ["leetcode", "lc", "力扣"].into_iter().find(is_here)?;
        let is_filler =
            |letter: char| letter.is_whitespace() || "#-_.:[]第".contains(plain(letter));
        leading_number(text[at + label.len()..].trim_start_matches(is_filler))
    };
    text.match_indices(['l', 'L', '力'])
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

/// The number and the name in `[Hard] 174. Dungeon Game`, `第 174 題 …` or `Dungeon Game (174)`.
fn number_and_name(text: &str) -> Option<(u32, &str)> {
    let is_mark = |letter: char| !letter.is_alphanumeric();
    let leading = |text| {
        let text = str::trim_start_matches(text, is_mark);
        let Some(counted) = text.strip_prefix('第') else {
            return leading_number(text)
                .filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_alphabetic()));
        };
        let (number, rest) = leading_number(counted.trim_start())?;
        // A bare `第 2 題` is the second of the day.
        let name = rest.trim_start().strip_prefix('題')?;
        (number > MAX_STEP_NUMBER || !name.is_empty()).then_some((number, name))
    };
    let after_tag = || {
        let tagged = text.strip_prefix(['[', '【', '(', '（'])?;
        leading(tagged.split_once([']', '】', ')', '）'])?.1)
    };
    let trailing = || {
        let (name, digits) = text.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
        let (number, rest) = leading_number(digits.trim_start_matches('#'))?;
        (rest.is_empty() && !(2000..2100).contains(&number)).then_some((number, name))
    };
    leading(text).or_else(after_tag).or_else(trailing)
}

/// `174. Dungeon Game` or `0174-dungeon-game`, but not `3 things I learned` or `1. Two Pointers`.
pub fn numbered_title<'a>(text: &'a str, known: &dyn Known) -> Option<(u32, &'a str)> {
    let (number, name) = number_and_name(text)?;
    let early = EARLY_TITLES.iter().find(|one| one.0 == number);
    let titles = known.titles_of(number).or(early.map(|one| [one.1.into(), one.2.into()]));
    let agrees = titles.is_none_or(|titles| agrees(number, &tidy(name), &titles));
    (agrees && !is_plan(name)).then_some((number, name))
}

/// Names are shortened and translated freely, so only a step's number needs a close match.
fn agrees(number: u32, name: &str, [english, chinese]: &[String; 2]) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    let (given, ours) = (words(name), words(english));
    let shared = ours.iter().filter(|word| given.contains(word)).count();
    let shared_han = name.chars().filter(|&c| is_han(c) && chinese.contains(c)).count();
    let is_close = 2 * shared > given.len().min(ours.len()) || shared_han > 1;
    let is_bare = given.is_empty() && !name.contains(is_han);
    is_close || is_bare || number > MAX_STEP_NUMBER && (shared > 0 || given.is_empty())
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
    known.number_of(&tidy(text)).or_else(|| {
        let pieces = text.split(|c| is_han(c) || "[]()".contains(plain(c)));
        let names = pieces.filter(|piece| piece.contains(char::is_alphabetic));
        let mut numbers = names.filter_map(|name| known.number_of(name));
        numbers.next().filter(|&first| numbers.all(|other| other == first))
    })
}

/// The problem's number, from the title, the file's name, a link or a heading, in that order.
pub fn find_number(outline: &Outline, file_stem: &str, known: &dyn Known) -> Result<u32, String> {
    let labelled =
        |text: &str| numbers_in(text).iter().find(|one| !is_plan(one.1)).map(|found| found.0);
    let numbered = |text: &str| labelled(text).or_else(|| Some(numbered_title(text, known)?.0));
    let named = |text: &str| numbered(text).or_else(|| by_name(text, known));
    let title = outline.title();
    if let Some(number) = named(title).or_else(|| named(file_stem)) {
        return Ok(number);
    }
    let refuse = |why: String| {
        format!("{why}; put a number in its title or its file name, as in `LeetCode 174`")
    };
    // The problems that such a note links to are only its examples.
    if is_technique(title) || is_plan(numbers_in(title).first().map_or(title, |one| one.1)) {
        return Err(refuse("it seems to be a topic or a plan, not one problem".into()));
    }

    let link = link(outline);
    let linked = link.and_then(|(line, slug)| known.number_of(slug).or_else(|| numbered(line)));
    let mut openings =
        outline.sections.iter().filter(|one| one.level == 1 || opens_a_problem(&one.heading));
    let headings = outline.sections.iter().map(|one| &one.heading).filter(|one| !compares(one));
    let mut in_headings: Vec<u32> = headings.clone().filter_map(|one| numbered(one)).collect();
    in_headings.sort();
    in_headings.dedup();
    let only = || headings.clone().find_map(|one| labelled(one)).filter(|_| in_headings.len() == 1);
    let found = linked.or_else(|| openings.find_map(|one| labelled(&one.heading))).or_else(only);
    found.ok_or_else(|| match (link, &in_headings[..]) {
        (_, [_, _, ..]) => format!(
            "it has headings for several problems ({}); give each a file, or name one in its title",
            abridge(&in_headings)
        ),
        (Some((_, slug)), _) => {
            refuse(format!("it links to {}, but gives no number", shorten(slug, MAX_NAME_WIDTH)))
        }
        (None, [number]) => refuse(format!("it has only a heading to say that it is on {number}")),
        (None, []) => refuse("it names no problem".into()),
    })
}

/// The words that follow the number wherever the note gives it, or else its link's slug.
pub fn find_name(outline: &Outline, file_stem: &str, number: u32) -> String {
    let after_number = |text: &str| {
        let found =
            numbers_in(text).into_iter().chain(number_and_name(text)).find(|one| one.0 == number);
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
