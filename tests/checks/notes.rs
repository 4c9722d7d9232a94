//! Keeps a note from drifting away from the code, or from either language.

use super::ensure;
use super::files::{in_repository, read};
use crate::kata::author::derived;
use crate::kata::note::{Block, Claim, Language, Note, Section, halves, key, links};
use crate::kata::problem::Problem;

/// The sections of a note, in order. Any concepts may stand between the pattern and the example.
pub const SECTIONS: [&str; 12] = [
    "review",
    "problem",
    "hints",
    "pattern",
    "concepts",
    "worked-example",
    "complexity",
    "common-mistakes",
    "contrast",
    "spoken-explanation",
    "follow-ups",
    "solution",
];

const NOT_TAIWAN_USAGE: [&str; 20] = [
    "算法",
    "數組",
    "遞歸",
    "內存",
    "變量",
    "字符",
    "調用",
    "返回",
    "默認",
    "隊列",
    "哈希",
    "代碼",
    "鏈表",
    "指針",
    "二叉",
    "棧",
    "遍歷",
    "窗口",
    "對象",
    "位運算",
];

/// Reports every fault that it finds, one to a line.
pub fn check(problem: &Problem, markdown: &str) -> Result<(), String> {
    let note = Note::parse(markdown);
    // A rewritten solution.rs has a notice of its own, so the note's Rust stands for it here.
    let solution = key::rust_block(markdown).unwrap_or_default();
    let derived::Refreshed { stale, failed, .. } = derived::refresh(problem, markdown, solution);
    let checks = [
        has_the_form(problem, &note),
        is_bilingual(markdown),
        holds_the_solution(problem, &note, solution),
        claims_hold(problem, &note),
        mistakes_match(problem, &note),
    ];
    let stale =
        stale.iter().map(|part| format!("{part} differs from the code; run: cargo kata sync"));
    let faults = checks.into_iter().filter_map(Result::err).chain(failed).chain(stale);
    let faults: String = faults.map(|fault| format!("\n- {fault}")).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

pub fn code_blocks<'a>(note: &'a Note, language: &str) -> Vec<&'a str> {
    let code = note.blocks.iter().filter_map(|block| match block {
        Block::Code(found, code) if found == language => Some(code.as_str()),
        _ => None,
    });
    code.collect()
}

fn has_the_form(problem: &Problem, note: &Note) -> Result<(), String> {
    let number = problem.number();
    ensure!(
        note.title().starts_with(&format!("{number} ")),
        "start with `# {number}. Title · 標題`"
    );
    ensure!(
        note.fact("Difficulty").and(note.fact("Family")).is_some(),
        "put a table with the columns `Difficulty · 難度` and `Family · 類型` under the title"
    );
    let mut last = 0;
    for section in note.sections() {
        let is_concept = note.concepts().iter().any(|(_, own)| own.heading == section.heading);
        let key = if is_concept { "concepts".into() } else { section.key() };
        let place = SECTIONS.iter().position(|&known| known == key).filter(|&place| place >= last);
        last = place.ok_or_else(|| {
            format!(
                "`## {}` is unknown or out of order; see notes/guide/writing-notes.md",
                section.heading
            )
        })?;
    }
    ensure!(note.section("solution").is_some(), "add the section `## Solution · 解答`");
    let statement = note.section("problem").ok_or("add the section `## Problem · 題目`")?;
    ensure!(
        links(statement.body).iter().any(|link| link.starts_with("https://leetcode.com/problems/")),
        "link to the problem on LeetCode in `## Problem`"
    );
    Ok(())
}

pub fn is_bilingual(markdown: &str) -> Result<(), String> {
    for word in NOT_TAIWAN_USAGE {
        let has_word = markdown
            .replace("演算法", "")
            .replace("不變量", "")
            .replace("字符合", "")
            .contains(word);
        ensure!(!has_word, "{word} is not Taiwan usage; see notes/guide/writing-notes.md");
    }
    for section in Note::parse(markdown).sections() {
        let heading = section.heading;
        ensure!(halves(heading).is_some(), "write `## {heading}` as `## English · 中文`");
        let is_heading = |block: &Block| matches!(block, Block::Heading(..));
        let opening = section.body.split(is_heading).next().unwrap_or_default();
        let mut parts = section.subsections();
        if parts.is_empty() || !opening.is_empty() {
            parts.push(Section { heading, body: opening });
        }
        parts.into_iter().try_for_each(has_both_languages)?;
    }
    Ok(())
}

/// Each kind of prose is looked at alone, so that a bilingual list cannot hide a lost paragraph.
fn has_both_languages(section: Section) -> Result<(), String> {
    let mut paragraphs = Vec::new();
    let mut items = Vec::new();
    for block in section.body {
        match block {
            Block::Paragraph(text) | Block::Quote(text) => paragraphs.push(text),
            Block::Item(_, text) => items.push(text),
            _ => {}
        }
    }
    for (language, other) in
        [(Language::English, Language::Chinese), (Language::Chinese, Language::English)]
    {
        let is_present = is_written_in(&paragraphs, language) || is_written_in(&items, language);
        let is_matched = [&paragraphs, &items]
            .iter()
            .all(|texts| is_written_in(texts, language) || !is_written_in(texts, other));
        ensure!(is_present && is_matched, "`{}` lacks its {language:?} text", section.heading);
    }
    Ok(())
}

fn is_written_in(texts: &[&String], language: Language) -> bool {
    texts.iter().any(|text| Language::of(language.half(text)) == Some(language))
}

fn holds_the_solution(problem: &Problem, note: &Note, solution: &str) -> Result<(), String> {
    let full_table = source_if_any(problem, "full_table.rs");
    let blocks = code_blocks(note, "rust");
    ensure!(!blocks.is_empty(), "add a ```rust block under Solution");
    // The last is the solution, which is derived.
    for block in &blocks[..blocks.len() - 1] {
        let is_quoted = solution.contains(block) || full_table.contains(block);
        ensure!(is_quoted, "this Rust is not in the source:\n{block}");
    }
    Ok(())
}

fn source_if_any(problem: &Problem, file: &str) -> String {
    let path = format!("problems/{}/{file}", problem.module);
    if in_repository(&path).exists() { read(path) } else { String::new() }
}

fn claims_hold(problem: &Problem, note: &Note) -> Result<(), String> {
    let witnesses: Vec<Claim> =
        note.mistakes().into_iter().filter_map(|noted| noted.witness).collect();
    for claim in note.blocks.iter().filter_map(Claim::of).filter(|claim| !witnesses.contains(claim))
    {
        let case = problem.solve(
            problem.read_input(claim.input).map_err(|why| format!("{}: {why}", claim.input))?,
        )?;
        let holds = problem.accepts(&case, &problem.signature.read_answer(claim.right));
        ensure!(holds, "the answer to {} is {}, not {}", claim.input, case.expected, claim.right);
    }
    Ok(())
}

fn mistakes_match(problem: &Problem, note: &Note) -> Result<(), String> {
    let listed = &problem.parts.mistakes;
    let noted = note.mistakes();
    let source = source_if_any(problem, "mistakes.rs");
    let written = source.lines().filter_map(|line| {
        line.strip_prefix("pub fn ").or(line.strip_prefix("pub mod "))?.split(['(', ' ']).next()
    });
    for id in noted.iter().map(|noted| noted.id).chain(written) {
        let is_listed = listed.iter().any(|mistake| mistake.id == id);
        ensure!(is_listed, "the mistake {id} is not in `mistakes` in the problem's mod.rs");
    }
    for id in listed.iter().map(|mistake| mistake.id) {
        let noted = noted.iter().find(|noted| noted.id == id);
        let noted = noted.ok_or(format!("add ### `{id}` under Common mistakes"))?;
        ensure!(noted.sketch.is_some(), "show the wrong lines of {id} in a ```text block");
        let has_witness = noted.witness.as_ref().is_some_and(|claim| claim.wrong.is_some());
        ensure!(has_witness, "give {id} the line `?` → `?` ✗ `?` ✓, and run: cargo kata sync");
    }
    Ok(())
}
