//! `kata show`

use std::process::ExitCode;

use super::lookup::{chapters_like, find_chapter, key};
use super::{App, Arguments, Outcome};
use crate::kata::library::page;
use crate::kata::note::{Block, Note, Section};
use crate::kata::problem::Problem;

pub const HELP: &str = "\
Usage: {kata} show PROBLEM [SECTION] [--lang en|zh]
       {kata} show CHAPTER [SECTION]
       {kata} show patterns

Prints a study note, a chapter's contrast sheet, or the page that leads from a
statement's cues to its pattern. A chapter is named by any word of its name:
trees, grid, heaps. A section is named by any part of its heading: state,
mistakes, spoken, solution.

  --lang en|zh   one language only (default: both)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.problem_and(usize::MAX)?;
    let language = arguments.language()?;
    let (note, section_words) = find_page(app, &arguments.words)?;
    if section_words.is_empty() {
        app.screen.blocks(&note.blocks, language);
    } else {
        let section = find_section(&note, &section_words.join(" "))?;
        app.screen.blocks(
            &[&[Block::Heading(2, section.heading.into())], section.body].concat(),
            language,
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// The page that the first words name, and the words after them.
fn find_page<'a>(app: &App, words: &'a [String]) -> Result<(Note, &'a [String]), String> {
    let sheet = |name: &str| {
        let missing = || format!("notes/{name}.md is not written yet; see: {} list", app.kata);
        page(name).map(Note::parse).ok_or_else(missing)
    };
    let (name, rest) = (&words[0], &words[1..]);
    if matches!(key(name).as_str(), "patterns" | "pattern") {
        return Ok((sheet("patterns")?, rest));
    }
    // A chapter's name may be several words, such as `linked lists`.
    let length = (2..=words.len()).rfind(|&n| chapters_like(&words[..n].concat()).len() == 1);
    match (app.problem(name), length) {
        (Ok(problem), _) => Ok((titled(problem), rest)),
        (Err(why), None) if chapters_like(name).is_empty() => Err(why),
        (Err(_), length) => {
            let (name, rest) = words.split_at(length.unwrap_or(1));
            Ok((sheet(find_chapter(&name.join(" "))?.key)?, rest))
        }
    }
}

/// The note, under the module's name while it has no title of its own.
fn titled(problem: &Problem) -> Note {
    let mut note = Note::parse(problem.note());
    let title = note.title_or(problem.module);
    if !note.title().starts_with(&title) {
        note.blocks.insert(0, Block::Heading(1, title));
    }
    note
}

/// By any part of a heading, in either language. A section goes before a subsection.
fn find_section<'a>(note: &'a Note, name: &str) -> Result<Section<'a>, String> {
    let (wanted, sections) = (key(name), note.sections());
    let all: Vec<Section> =
        sections.iter().copied().chain(sections.iter().flat_map(Section::subsections)).collect();
    let starts = all.iter().find(|section| key(section.heading).starts_with(&wanted));
    starts
        .or(all.iter().find(|section| key(section.heading).contains(&wanted)))
        .copied()
        .ok_or_else(|| {
            let keys: Vec<String> = sections.iter().map(Section::key).collect();
            format!("there is no section `{name}`; choose from {}", keys.join(", "))
        })
}
