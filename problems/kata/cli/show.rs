//! `kata show`

use std::process::ExitCode;

use super::list::{self, Listing};
use super::looks::Shown;
use super::lookup::{chapters_like, find_chapter, key};
use super::{App, Arguments, Outcome};
use crate::kata::library;
use crate::kata::note::own::{OwnNote, Part, part_named};
use crate::kata::note::{Block, Note, Section, mistake_heading};
use crate::kata::problem::Problem;
use crate::kata::review::id::ProblemId;

pub const HELP: &str = "\
Usage: {kata} show PROBLEM [SECTION] [--lang en|zh]
       {kata} show CHAPTER [SECTION]
       {kata} show patterns
       {kata} show TECHNIQUE
       {kata} show rust [SECTION]

Prints a study note, a chapter's contrast sheet, or the page that leads from a
statement's cues to its pattern. A chapter is named by any word of its name:
trees, grid, heaps. A section is named by any part of its heading: review,
mistakes, spoken, solution. Your own note follows ours, and the section `mine`
shows it alone. On a terminal, a long page goes through $PAGER or less. A
technique, such as 'union find', lists the problems that use it.

The page `rust` has Python's idioms, each beside its Rust.

The section `problem` spoils nothing. If you read any other after `start`, that
solve does not count as a first try.

  --lang en|zh   one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.problem_and(usize::MAX)?;
    let words = &arguments.words;
    show_page(app, words).or_else(|why| match Listing::of_technique(app, words) {
        // A name that fits several chapters, as `dp` does, asks for one of their pages.
        Some(listing) if chapters_like(&words.concat()).is_empty() => {
            list::show(app, &listing, words)
        }
        _ => Err(why),
    })
}

fn show_page(app: &App, words: &[String]) -> Outcome {
    let (page, section_words) = find_page(app, words)?;
    let name = section_words.join(" ");
    let mut blocks = match name.as_str() {
        "" | "mine" if page.note.blocks.is_empty() && page.own.is_empty() => {
            let advice = format!("{} note {} 'what you learned'", app.kata, words[0]);
            return Err(format!("there is no note on that problem yet; run: {advice}"));
        }
        "" => [page.note.blocks.clone(), page.own_blocks()].concat(),
        "mine" if page.own.is_empty() => {
            return Err(format!("you have no note on this; add one: {} add FILE", app.kata));
        }
        "mine" => page.own_blocks(),
        name => page.section(name)?,
    };
    if let Some(problem) = page.carried.filter(|_| !page.is_statement(&name)) {
        app.record_look(problem, Shown::Method);
    }
    if let Some(language) = app.language.get() {
        blocks = language.keep(&blocks);
    }
    app.screen.page(&app.screen.renderer.render(&blocks));
    Ok(ExitCode::SUCCESS)
}

struct Page {
    /// The problem, if it is one that can be attempted here.
    carried: Option<&'static Problem>,
    /// Ours, which is empty for a problem that is only in the learner's notes.
    note: Note,
    own: Vec<OwnNote>,
}

impl Page {
    fn of_sheet(app: &App, name: &str) -> Result<Self, String> {
        let Some(text) = library::page(name) else {
            return Err(format!("notes/{name}.md is not written yet; see: {} list", app.kata));
        };
        Ok(Self { carried: None, note: Note::parse(text), own: Vec::new() })
    }

    fn of_problem(app: &App, id: ProblemId) -> Self {
        let problem = app.catalog.by_id(id);
        Self {
            carried: problem,
            note: problem.map_or(Note::from(Vec::new()), titled),
            own: app.own_notes_on(id),
        }
    }

    fn own_blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        for own in &self.own {
            blocks.push(Block::Heading(1, format!("{}: your note", own.title())));
            blocks.extend(own.blocks());
        }
        blocks
    }

    fn is_statement(&self, name: &str) -> bool {
        find_section(&self.note, name).is_some_and(|section| section.key() == "problem")
    }

    /// Ours, then what the learner wrote for the same card, or else under such a heading.
    fn section(&self, name: &str) -> Result<Vec<Block>, String> {
        let ours = find_section(&self.note, name);
        let mut blocks = Vec::new();
        if let Some(section) = ours {
            blocks.push(Block::Heading(2, section.heading.into()));
            blocks.extend_from_slice(section.body);
        }
        if let Some(part) = part_named(ours.map_or(name, |section| section.heading)) {
            let mut theirs = Vec::new();
            for (&found, answer) in self.own.iter().flat_map(OwnNote::answers) {
                if found == part || found == Part::Lessons && part == Part::Takeaways {
                    theirs.extend_from_slice(answer);
                }
            }
            if !theirs.is_empty() {
                blocks.push(Block::Heading(2, "Your note · 你的筆記".into()));
                blocks.extend(theirs);
            }
        }
        if !blocks.is_empty() {
            return Ok(blocks);
        }
        let wanted = key(name);
        let mut own = self.own.iter();
        own.find_map(|own| own.section(|heading| key(heading).contains(&wanted))).ok_or_else(|| {
            let mut keys: Vec<String> = self.note.sections().iter().map(Section::key).collect();
            if !self.own.is_empty() {
                keys.push("mine".into());
            }
            format!("there is no section `{name}`; choose from {}", keys.join(", "))
        })
    }
}

/// The page that the first words name, and the words after them.
fn find_page<'a>(app: &App, words: &'a [String]) -> Result<(Page, &'a [String]), String> {
    let first = &words[0];
    if matches!(key(first).as_str(), "patterns" | "pattern") {
        return Ok((Page::of_sheet(app, "patterns")?, &words[1..]));
    }
    if key(first) == "rust" {
        return Ok((Page::of_sheet(app, "rust")?, &words[1..]));
    }
    // A chapter's name may be several words, such as `linked lists`.
    let length = (2..=words.len()).rfind(|&n| chapters_like(&words[..n].concat()).len() == 1);
    match (app.subject_id(first), length) {
        (Ok(id), _) => Ok((Page::of_problem(app, id), &words[1..])),
        (Err(why), None) if chapters_like(first).is_empty() => Err(why),
        (Err(_), length) => {
            let (name, rest) = words.split_at(length.unwrap_or(1));
            Ok((Page::of_sheet(app, find_chapter(&name.join(" "))?.key)?, rest))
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

/// By any part of a heading, in either language. A mistake's whole id goes first, then the start of
/// a heading, and a section goes before a subsection.
fn find_section<'a>(note: &'a Note, name: &str) -> Option<Section<'a>> {
    let wanted = Some(key(name)).filter(|wanted| !wanted.is_empty())?;
    let mut all = note.sections();
    all.extend(note.sections().iter().flat_map(Section::subsections));
    let by_id = all.iter().find(|section| key(mistake_heading(section.heading).1) == wanted);
    let by_start = all.iter().find(|section| key(section.heading).starts_with(&wanted));
    let by_part = all.iter().find(|section| key(section.heading).contains(&wanted));
    by_id.or(by_start).or(by_part).copied()
}
