//! The standard that every problem meets, as a list of what one still lacks.

use super::notes::{SECTIONS, code_blocks};
use super::{Outcome, ensure, names_in, read};
use crate::kata::author::lists::insight;
use crate::kata::note::chapter::Chapter;
use crate::kata::note::{Block, Note, halves};
use crate::kata::problem::Problem;

const ROWS: usize = 8;

pub fn nothing_is_left_to_do(problem: &Problem) -> Outcome {
    let left: String =
        left_to_do(problem, problem.note()).iter().map(|task| format!("\n- {task}")).collect();
    ensure!(
        left.is_empty(),
        "left to do for {}:\n{left}\n\nThe recipe is notes/guide/adding-a-problem.md.",
        problem.number()
    );
    Ok(())
}

pub fn left_to_do(problem: &Problem, markdown: &str) -> Vec<String> {
    let (module, parts, note) = (problem.module, &problem.parts, Note::parse(markdown));
    let mut left = Vec::new();
    let mut need = |is_done: bool, task: String| left.extend((!is_done).then_some(task));

    let folder = format!("problems/{module}");
    need(
        !read(format!("{folder}/solution.rs")).contains("todo!("),
        format!("write {folder}/solution.rs"),
    );
    let rows = problem.rows.names.len();
    need(rows >= ROWS, format!("write {ROWS} rows in tests/cases/{module}.rs; it has {rows}"));
    need(
        problem.has_constraints() && !problem.is_table_only(),
        format!("state its `limits` in {folder}/mod.rs"),
    );
    need(parts.oracle.is_some(), format!("give it an `oracle` in {folder}/mod.rs"));
    need(
        parts.trace.is_some(),
        format!("draw it in {folder}/trace.rs, and add `trace: trace::draw`"),
    );
    let is_easy = note.fact("Difficulty") == Some("easy");
    let (wanted, listed) = (if is_easy { 2 } else { 3 }, parts.mistakes.len());
    need(
        listed >= wanted,
        format!(
            "write {wanted} mistakes in {folder}/mistakes.rs, and list them in mod.rs; it has {listed}"
        ),
    );
    let marked = read(format!("{folder}/mistakes.rs")).matches("// Wrong").count();
    need(
        marked >= listed,
        format!("mark each mistake's line in {folder}/mistakes.rs with `// Wrong:`"),
    );
    let sources = names_in(&folder).into_iter().map(|name| format!("{folder}/{name}"));
    for path in sources.chain([format!("tests/cases/{module}.rs")]) {
        need(!read(&path).contains("TODO"), format!("clear the TODO in {path}"));
    }

    let mut in_note =
        |is_done: bool, task: &str| need(is_done, format!("in notes/{module}.md, {task}"));
    let heading_of = |(at, _): (usize, &str)| {
        markdown[..at].rsplit("\n## ").next().unwrap().split(" · ").next().unwrap()
    };
    let mut unfinished: Vec<&str> = markdown.match_indices("TODO").map(heading_of).collect();
    unfinished
        .iter_mut()
        .filter(|heading| heading.starts_with('#'))
        .for_each(|heading| *heading = "the opening");
    unfinished.dedup();
    in_note(unfinished.is_empty(), &format!("clear the TODO in {}", unfinished.join(", ")));
    in_note(
        matches!(note.fact("Difficulty"), Some("easy" | "medium" | "hard")),
        "give the difficulty: easy, medium or hard",
    );
    in_note(
        halves(insight(&note)).is_some(),
        "quote the insight under the table, in both languages",
    );
    for key in SECTIONS.into_iter().filter(|&key| key != "concepts") {
        in_note(note.section(key).is_some(), &format!("add the section {key}"));
    }
    in_note((2..=4).contains(&note.concepts().len()), "explain two to four concepts");
    in_note(
        code_blocks(&note, "python").iter().any(|code| code.contains("class ")),
        "add its Python",
    );
    in_note(markdown.contains("$ kata trace"), "open the worked example with `$ kata trace`");
    in_note(
        !note.follow_ups().is_empty(),
        "write a follow-up as `Question? Answer. · 問題？答案。`",
    );
    let (mut words, mut points) = (0, 0);
    for block in note.section("spoken-explanation").map_or(&[][..], |section| section.body) {
        match block {
            Block::Quote(script) => words += script.split(' ').count(),
            Block::Item(..) => points += 1,
            _ => {}
        }
    }
    // 45 to 60 seconds, at about 140 words a minute.
    let fewest = if is_easy { 70 } else { 105 };
    in_note(
        (fewest..=140).contains(&words),
        &format!("give the script {fewest} to 140 words; it has {words}"),
    );
    in_note(
        (3..=4).contains(&points),
        &format!("list 3 or 4 points under the script; it has {points}"),
    );
    match Chapter::of(&note).map(|chapter| format!("notes/{}.md", chapter.key)) {
        None => {
            in_note(false, "link to its chapter's sheet in the table, as `[Trees](trees.md) · 樹`")
        }
        Some(sheet) => need(
            read(&sheet).contains(&format!("({module}.md)")),
            format!("link to it from {sheet}"),
        ),
    }
    left
}
