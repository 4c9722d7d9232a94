//! The standard that every problem meets, as a list of what one still lacks.

use super::notes::{SECTIONS, code_blocks};
use super::{names_in, read};
use crate::kata::note::chapter::Chapter;
use crate::kata::note::{Note, UNFINISHED, key};
use crate::kata::problem::{Order, Problem};

const ROWS: usize = 8;
/// The concepts are counted instead, and only a shipped note needs the other two.
const OPTIONAL_SECTIONS: [&str; 3] = ["concepts", "review", "hints"];

#[derive(Default)]
pub struct Tasks(pub Vec<String>);

impl Tasks {
    pub fn need(&mut self, is_done: bool, task: impl Into<String>) {
        if !is_done {
            self.0.push(task.into());
        }
    }
}

/// A release lists the cards of each problem that it ships.
pub fn is_shipped(problem: &Problem) -> bool {
    read("tests/fixtures/all-card-ids.txt").contains(&format!("{}/", problem.id()))
}

/// `.ci/run` sets this.
pub fn is_for_a_release() -> bool {
    std::env::var_os("KATA_RELEASE_CHECK").is_some()
}

pub fn is_required_of(problem: &Problem) -> bool {
    is_shipped(problem) || is_for_a_release()
}

pub fn is_a_draft(problem: &Problem) -> bool {
    !is_required_of(problem) && problem.note().contains(UNFINISHED)
}

pub fn left_to_do(problem: &Problem, markdown: &str) -> Vec<String> {
    let module = problem.module;
    let note = Note::parse(markdown);
    let is_easy = note.fact("Difficulty") == Some("easy");
    let mut left = left_in_the_code(problem, is_easy);
    for task in left_in_the_note(&note, markdown, is_easy).0 {
        left.0.push(format!("in notes/{module}.md, {task}"));
    }
    if let Some(chapter) = Chapter::of(&note) {
        let sheet = format!("notes/{}.md", chapter.key);
        left.need(
            read(&sheet).contains(&format!("({module}.md)")),
            format!("link to it from {sheet}"),
        );
    }
    left.0
}

fn left_in_the_code(problem: &Problem, is_easy: bool) -> Tasks {
    let module = problem.module;
    let parts = &problem.parts;
    let folder = format!("problems/{module}");
    let mut left = Tasks::default();
    left.need(
        key::of(problem.note()).is_some(),
        format!("write {folder}/solution.rs, and run: cargo kata sync"),
    );
    let rows = problem.rows.names.len();
    left.need(rows >= ROWS, format!("write {ROWS} rows in tests/cases/{module}.rs; it has {rows}"));
    left.need(
        problem.has_constraints() && problem.has_inputs(),
        format!("state its `limits` in {folder}/mod.rs"),
    );
    left.need(parts.oracle.is_some(), format!("give it an `oracle` in {folder}/mod.rs"));
    let standard = &parts.standard;
    left.need(
        standard.time.is_some_and(Order::is_well_formed)
            && standard.memory.is_none_or(Order::is_well_formed),
        format!("state its best order in {folder}/mod.rs, as `time: \"O(n log n)\"`"),
    );
    left.need(
        parts.trace.is_some(),
        format!("draw it in {folder}/trace.rs, and add `trace: trace::draw`"),
    );
    let wanted = if is_easy { 2 } else { 3 };
    let listed = parts.mistakes.len();
    left.need(
        listed >= wanted,
        format!(
            "write {wanted} mistakes in {folder}/mistakes.rs, and list them in mod.rs; it has {listed}"
        ),
    );
    for id in parts.mistakes.iter().map(|mistake| mistake.id) {
        left.need(
            is_marked_wrong(&read(format!("{folder}/mistakes.rs")), id),
            format!("mark the wrong line of {id} in {folder}/mistakes.rs with `// Wrong:`"),
        );
    }
    // What stands in solution.rs is the learner's own business.
    let names =
        names_in(&folder).into_iter().filter(|name| name.ends_with(".rs") && name != "solution.rs");
    let sources = names.map(|name| format!("{folder}/{name}"));
    for path in sources.chain([format!("tests/cases/{module}.rs")]) {
        left.need(!read(&path).contains("TODO"), format!("clear the TODO in {path}"));
    }
    left
}

/// Whether the function or module named `id` has the mark in its own text, or just above it.
pub fn is_marked_wrong(source: &str, id: &str) -> bool {
    let openings = [format!("pub fn {id}("), format!("pub mod {id} ")];
    let mut items = source.split("\n}\n");
    let own = items.find(|item| openings.iter().any(|opening| item.contains(opening)));
    own.is_some_and(|item| item.contains("// Wrong"))
}

fn left_in_the_note(note: &Note, markdown: &str, is_easy: bool) -> Tasks {
    let mut left = Tasks::default();
    let unfinished = unfinished_sections(markdown);
    left.need(unfinished.is_empty(), format!("clear the TODO in {}", unfinished.join(", ")));
    left.need(
        matches!(note.fact("Difficulty"), Some("easy" | "medium" | "hard")),
        "give the difficulty: easy, medium or hard",
    );
    left.need(
        note.insight().is_some_and(|line| line.english != line.chinese),
        "write the five Review lines, or quote an insight under the table, in both languages",
    );
    for key in SECTIONS.into_iter().filter(|key| !OPTIONAL_SECTIONS.contains(key)) {
        left.need(note.section(key).is_some(), format!("add the section {key}"));
    }
    left.need((2..=4).contains(&note.concepts().len()), "explain two to four concepts");
    left.need(
        code_blocks(note, "python").iter().any(|code| code.contains("class ")),
        "add its Python",
    );
    left.need(note.example_input().is_some(), "open the worked example with `$ kata trace`");
    left.need(
        !note.follow_ups().is_empty(),
        "write a follow-up as `Question? Answer. · 問題？答案。`",
    );
    // 45 to 60 seconds, at about 140 words a minute.
    let fewest = if is_easy { 70 } else { 105 };
    let words = note.script().split_whitespace().count();
    left.need(
        (fewest..=140).contains(&words),
        format!("give the script {fewest} to 140 words; it has {words}"),
    );
    let points = note.key_points().len();
    left.need(
        (3..=4).contains(&points),
        format!("list 3 or 4 points under the script; it has {points}"),
    );
    left.need(
        Chapter::of(note).is_some(),
        "link to its chapter's sheet in the table, as `[Trees](trees.md) · 樹`",
    );
    left
}

fn unfinished_sections(markdown: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (at, section) in markdown.split("\n## ").enumerate() {
        if section.contains("TODO") {
            names.push(if at == 0 { "the opening" } else { section.split(" · ").next().unwrap() });
        }
    }
    names
}
