//! `kata show`

use std::process::ExitCode;

use super::lookup::key;
use super::{App, Arguments, Outcome};
use crate::kata::note::{Block, Note, Section};

const CONTRAST_SHEET: &str = include_str!("../../../notes/grid_dp.md");

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let (name, section_words) = arguments.problem_and(usize::MAX)?;
    let language = arguments.language()?;
    let note =
        Note::parse(if key(name) == "griddp" { CONTRAST_SHEET } else { app.problem(name)?.note });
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
