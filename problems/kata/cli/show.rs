//! `kata show`

use std::process::ExitCode;

use super::lookup::{chapters_like, find_chapter, key};
use super::{App, Arguments, Outcome};
use crate::kata::library::page;
use crate::kata::note::concept::RENAMED;
use crate::kata::note::own::{OwnNote, part_named};
use crate::kata::note::{Block, Note, Section, mistake_heading};
use crate::kata::problem::Problem;

pub const HELP: &str = "\
Usage: {kata} show PROBLEM [SECTION] [--lang en|zh]
       {kata} show CHAPTER [SECTION]
       {kata} show patterns

Prints a study note, a chapter's contrast sheet, or the page that leads from a
statement's cues to its pattern. A chapter is named by any word of its name:
trees, grid, heaps. A section is named by any part of its heading: state,
mistakes, spoken, solution. Your own note follows ours, and the section `mine`
shows it alone. On a terminal, a long page goes through $PAGER or less.

  --lang en|zh   one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.problem_and(usize::MAX)?;
    let language = app.language.get();
    let (page, section_words) = find_page(app, &arguments.words)?;
    let blocks = match section_words.join(" ").as_str() {
        "" => [page.note.blocks.clone(), page.own_blocks()].concat(),
        "mine" if page.own.is_empty() => {
            return Err(format!("you have no note on this; add one: {} add FILE", app.kata));
        }
        "mine" => page.own_blocks(),
        name => page.section(name)?,
    };
    let blocks = language.map_or(blocks.clone(), |language| language.keep(&blocks));
    app.screen.page(&app.screen.renderer.render(&blocks));
    Ok(ExitCode::SUCCESS)
}

struct Page<'a> {
    /// The problem's id, or the sheet's name.
    id: String,
    /// Ours, which is empty for a problem that is only in the learner's notes.
    note: Note,
    own: Vec<&'a OwnNote>,
}

impl Page<'_> {
    fn own_blocks(&self) -> Vec<Block> {
        let heading = |own: &OwnNote| Block::Heading(1, format!("{}: your note", own.title()));
        self.own.iter().flat_map(|own| [vec![heading(own)], own.blocks()].concat()).collect()
    }

    /// Ours, then what the learner wrote for the same card, or else under such a heading.
    fn section(&self, name: &str) -> Result<Vec<Block>, String> {
        let whole = |section: Section| {
            [&[Block::Heading(2, section.heading.into())], section.body].concat()
        };
        let former = RENAMED
            .iter()
            .find(|one| one.problem_id == self.id && key(one.old_heading).contains(&key(name)));
        let ours = find_section(&self.note, name)
            .or_else(|why| find_section(&self.note, former.ok_or(why)?.key));
        let part = part_named(ours.as_ref().map_or(name, |section| section.heading));
        let answers = self.own.iter().flat_map(|own| own.answers());
        let mut theirs: Vec<Block> =
            answers.filter(|one| Some(one.0) == part).map(|one| one.1).collect();
        if !theirs.is_empty() {
            theirs.insert(0, Block::Heading(2, "Your note · 你的筆記".into()));
        }
        match ours {
            Ok(section) => Ok([whole(section), theirs].concat()),
            Err(_) if !theirs.is_empty() => Ok(theirs),
            Err(_) => find_section(
                &Note::from([self.note.blocks.clone(), self.own_blocks()].concat()),
                name,
            )
            .map(whole),
        }
    }
}

/// The page that the first words name, and the words after them.
fn find_page<'a>(app: &'a App, words: &'a [String]) -> Result<(Page<'a>, &'a [String]), String> {
    let sheet = |name: &str| {
        let missing = || format!("notes/{name}.md is not written yet; see: {} list", app.kata);
        page(name)
            .map(|text| Page { id: name.into(), note: Note::parse(text), own: Vec::new() })
            .ok_or_else(missing)
    };
    let (name, rest) = (&words[0], &words[1..]);
    if matches!(key(name).as_str(), "patterns" | "pattern") {
        return Ok((sheet("patterns")?, rest));
    }
    // A chapter's name may be several words, such as `linked lists`.
    let length = (2..=words.len()).rfind(|&n| chapters_like(&words[..n].concat()).len() == 1);
    match (app.subject_id(name), length) {
        (Ok(id), _) => {
            let problem = app.catalog.by_id(&id);
            let own = app.own_notes().iter().filter(|own| own.id() == id).collect();
            Ok((Page { id, note: problem.map_or(Note::from(Vec::new()), titled), own }, rest))
        }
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

/// By any part of a heading, in either language. A mistake's whole id goes first, and a section
/// before a subsection.
fn find_section<'a>(note: &'a Note, name: &str) -> Result<Section<'a>, String> {
    let (wanted, sections) = (key(name), note.sections());
    let all: Vec<Section> =
        sections.iter().copied().chain(sections.iter().flat_map(Section::subsections)).collect();
    let by_id = all.iter().find(|section| key(mistake_heading(section.heading).1) == wanted);
    let starts = all.iter().find(|section| key(section.heading).starts_with(&wanted));
    by_id
        .or(starts)
        .or(all.iter().find(|section| key(section.heading).contains(&wanted)))
        .copied()
        .ok_or_else(|| {
            let keys: Vec<String> = sections.iter().map(Section::key).collect();
            format!("there is no section `{name}`; choose from {}", keys.join(", "))
        })
}
