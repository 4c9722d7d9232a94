//! Finds a problem by any of the names that people use for it.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::kata::note::chapter::{CHAPTERS, Chapter};
use crate::kata::note::own::Known;
use crate::kata::note::{Note, links};
use crate::kata::problem::Problem;
use crate::kata::review::focus::{Focus, Selection};
use crate::kata::review::id::ProblemId;
use crate::kata::text::{abridge, edit_distance, plain, shorten};

const MAX_SUGGESTIONS: usize = 3;

pub struct Catalog(pub &'static [Problem]);

/// The problems by every name, for placing many notes. It is filled when first asked.
pub struct Names {
    problems: &'static [Problem],
    numbers: OnceCell<HashMap<String, u32>>,
}

impl Known for Names {
    fn number_of(&self, name: &str) -> Option<u32> {
        self.numbers.get_or_init(|| numbers_by_key(self.problems)).get(&key(name)).copied()
    }

    fn titles_of(&self, number: u32) -> Option<[String; 2]> {
        let problem =
            self.problems.iter().find(|problem| problem.number().parse() == Ok(number))?;
        let heading = Note::parse(problem.note().lines().next().unwrap_or_default());
        let title = heading.title_or(problem.module);
        let english = title.split_once(' ').map_or(&*title, |(_, name)| name);
        Some([english, heading.chinese_title().unwrap_or_default()].map(String::from))
    }
}

fn numbers_by_key(problems: &[Problem]) -> HashMap<String, u32> {
    let mut numbers = HashMap::new();
    for problem in problems {
        numbers.extend(keys(problem).into_iter().map(|key| (key, ProblemId::of(problem).0)));
    }
    numbers
}

impl Catalog {
    pub fn names(&self) -> Names {
        Names { problems: self.0, numbers: OnceCell::new() }
    }

    pub fn by_id(&self, id: ProblemId) -> Option<&'static Problem> {
        self.0.iter().find(|problem| ProblemId::of(problem) == id)
    }

    pub fn find(&self, name: &str) -> Result<&'static Problem, String> {
        let wanted = key(name);
        let by_number = self.0.iter().find(|problem| problem.number() == wanted);
        if let Some(problem) =
            by_number.or_else(|| self.0.iter().find(|problem| keys(problem).contains(&wanted)))
        {
            return Ok(problem);
        }
        let titles = self.titles_near(&wanted);
        let missing = format!("there is no problem `{}` here", shorten(name, 60));
        if titles.is_empty() {
            return Err(missing);
        }
        Err(format!("{missing}; did you mean {}?", titles.join(", or ")))
    }

    fn titles_near(&self, wanted: &str) -> Vec<String> {
        // A number that is nearly right is another problem altogether.
        if wanted.parse::<u32>().is_ok() {
            return Vec::new();
        }
        let distances: Vec<usize> = self.0.iter().map(|one| distance(one, wanted)).collect();
        // Among so many names, one that shares less than half of its letters is a coincidence.
        let least = distances.iter().min().filter(|&&least| 2 * least <= wanted.chars().count());
        let nearest = self.0.iter().zip(&distances).filter(|(_, found)| Some(*found) == least);
        let notes =
            nearest.map(|(problem, _)| Note::parse(problem.note()).title_or(problem.module));
        notes.take(MAX_SUGGESTIONS).collect()
    }
}

/// How far a key is from the nearest name of a problem. A part of a name is as good as all of it.
fn distance(problem: &Problem, wanted: &str) -> usize {
    let keys = keys(problem);
    if wanted.len() > 2 && keys.iter().any(|known| known.contains(wanted)) {
        return 0;
    }
    keys.iter().map(|known| distance_to_name(known, wanted)).min().unwrap_or(usize::MAX)
}

/// People often type only how a name starts. That counts as one more edit, so a whole name wins.
fn distance_to_name(known: &str, wanted: &str) -> usize {
    let start: String = known.chars().take(wanted.chars().count() + 1).collect();
    edit_distance(known, wanted).min(edit_distance(&start, wanted) + 1)
}

/// The chapter with exactly this key, English name or Chinese name.
pub fn chapter_named(name: &str) -> Option<&'static Chapter> {
    let wanted = key(name);
    CHAPTERS.iter().find(|one| [one.key, one.english, one.chinese].map(key).contains(&wanted))
}

/// The chapters that a name could mean: the one that has it, or those with a word that it starts.
pub fn chapters_like(name: &str) -> Vec<&'static Chapter> {
    if let Some(chapter) = chapter_named(name) {
        return vec![chapter];
    }
    let wanted = key(name);
    CHAPTERS.iter().filter(|chapter| wanted.len() > 1 && is_like(chapter, &wanted)).collect()
}

fn is_like(chapter: &Chapter, wanted: &str) -> bool {
    if !wanted.is_ascii() {
        return key(chapter.chinese).contains(wanted);
    }
    let words: Vec<&str> = chapter.english.split(' ').collect();
    let mut starts = (0..words.len()).filter(|&at| words[at] != "and");
    starts.any(|at| key(&words[at..].concat()).starts_with(wanted))
}

/// Whether a name is that of one chapter, or of a well-known list.
pub fn is_a_part(name: &str) -> bool {
    Selection::parse(&key(name)).is_some() || chapters_like(name).len() == 1
}

pub fn find_chapter(name: &str) -> Result<&'static Chapter, String> {
    let found = chapters_like(name);
    let name = shorten(name, 60);
    match found[..] {
        [chapter] => Ok(chapter),
        [] => Err(format!(
            "there is no chapter `{name}`; the chapters are {}",
            chapter_keys(&CHAPTERS)
        )),
        _ => Err(format!("`{name}` fits several chapters; choose from {}", chapter_keys(found))),
    }
}

fn chapter_keys<'a>(chapters: impl IntoIterator<Item = &'a Chapter>) -> String {
    abridge(chapters.into_iter().map(|chapter| chapter.key.replace('_', "-")))
}

/// Chapters and well-known lists, with commas or spaces between them.
pub fn find_focus(text: &str) -> Result<Focus, String> {
    let mut focus = Focus::default();
    let text: String = text.chars().map(plain).collect();
    let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    let mut rest = &words[..];
    while !rest.is_empty() {
        // A name may be several words, such as `linked lists`.
        let length = (2..=rest.len()).rfind(|&n| is_a_part(&rest[..n].concat())).unwrap_or(1);
        let name = rest[..length].join(" ");
        if let Some(selection) = Selection::parse(&key(&name)) {
            focus.selection = focus.selection.max(selection);
        } else {
            focus.chapters.push(find_chapter(&name)?);
        }
        rest = &rest[length..];
    }
    focus.chapters = CHAPTERS.iter().filter(|one| focus.chapters.contains(one)).collect();
    Ok(focus)
}

/// A name without its URL, prefix, leading zeros, case and punctuation.
pub fn key(name: &str) -> String {
    let name = name
        .split_once("problems/")
        .map_or(name, |(_, path)| path.split(['/', '?', '#']).next().unwrap_or(path));
    let letters: String =
        name.chars().map(plain).filter(|letter| letter.is_alphanumeric()).take(100).collect();
    let letters = letters.to_lowercase();
    let bare = letters.strip_prefix("leetcode").or(letters.strip_prefix("lc")).unwrap_or(&letters);
    bare.trim_start_matches('0').to_string()
}

/// A note as far as the end of its statement, which has every name of the problem.
fn opening(note: &str) -> &str {
    let Some(start) = note.find("\n## Problem") else { return note };
    note[start + 1..].find("\n## ").map_or(note, |length| &note[..start + 1 + length])
}

fn keys(problem: &Problem) -> Vec<String> {
    let note = Note::parse(opening(problem.note()));
    let title = note.title_or(problem.module);
    let mut names = links(note.statement());
    names.retain(|link| link.contains("leetcode.com/problems/"));
    for full in [problem.module, &title] {
        names.extend([full, full.split_once(['_', ' ']).map_or(full, |(_, words)| words)]);
    }
    let english = title.split_once(' ').map_or("", |(_, words)| words);
    let chinese = note.chinese_title().into_iter().flat_map(|chinese| {
        [chinese.into(), format!("{chinese} {english}"), format!("{english} {chinese}")]
    });
    let names = names.into_iter().chain([problem.number()]).map(key);
    names.chain(chinese.map(|name| key(&name))).collect()
}
