//! Keeps a note from drifting away from the code, or from either language.

use super::code::written_mistakes;
use super::{Outcome, RECIPE, ensure, read};
use crate::kata::note::{Block, Claim, Language, Note, Section, halves, links};
use crate::kata::problem::Problem;

/// The sections that a note may have, in order. It must have the first and the last.
pub const SECTIONS: [&str; 13] = [
    "problem",
    "pattern",
    "state",
    "base-case",
    "transition",
    "return-value",
    "worked-example",
    "complexity",
    "common-mistakes",
    "contrast",
    "spoken-explanation",
    "follow-ups",
    "solution",
];

const NOT_TAIWAN_USAGE: [&str; 12] = [
    "算法", "數組", "遞歸", "內存", "變量", "字符", "調用", "返回", "默認", "隊列", "哈希", "代碼",
];

/// The note of a module, or nothing if it has none yet.
pub fn load(module: &str) -> &'static str {
    read(format!("notes/{module}.md")).leak()
}

pub fn note_matches_the_code(problem: &Problem) -> Outcome {
    let file = format!("notes/{}.md", problem.module);
    ensure!(!problem.note.is_empty(), "Do step 4 of {RECIPE}: write the note, {file}");
    Ok(check(problem, problem.note).map_err(|why| format!("{file}: {why}"))?)
}

pub fn check(problem: &Problem, markdown: &str) -> Result<(), String> {
    let note = Note::parse(markdown);
    has_the_form(problem, &note)?;
    is_bilingual(markdown)?;
    holds_the_solution(problem, &note)?;
    worked_examples_hold(problem, &note)?;
    mistakes_match(problem, &note)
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
    let mut allowed = SECTIONS.iter();
    for section in note.sections() {
        ensure!(
            allowed.any(|&key| key == section.key()),
            "`## {}` is unknown or out of order; the sections are {}",
            section.heading,
            SECTIONS.join(", ")
        );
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
        let has_word = markdown.replace("演算法", "").replace("不變量", "").contains(word);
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
    let (mut paragraphs, mut items) = (Vec::new(), Vec::new());
    for block in section.body {
        match block {
            Block::Paragraph(text) | Block::Quote(text) => paragraphs.push(text),
            Block::Item(_, text) => items.push(text),
            _ => {}
        }
    }
    let written_in = |texts: &[&String], language: Language| {
        texts.iter().any(|text| Language::of(language.half(text)) == Some(language))
    };
    for (language, other) in
        [(Language::English, Language::Chinese), (Language::Chinese, Language::English)]
    {
        let is_matched =
            |texts: &[&String]| written_in(texts, language) || !written_in(texts, other);
        let is_present = written_in(&paragraphs, language) || written_in(&items, language);
        ensure!(
            is_present && is_matched(&paragraphs) && is_matched(&items),
            "`{}` lacks its {language:?} text",
            section.heading
        );
    }
    Ok(())
}

fn holds_the_solution(problem: &Problem, note: &Note) -> Result<(), String> {
    let file = format!("problems/{}/solution.rs", problem.module);
    let solution = read(&file);
    let full_table = read(format!("problems/{}/full_table.rs", problem.module));
    let blocks = code_blocks(note, "rust");
    ensure!(blocks.contains(&solution.trim()), "its Rust differs from {file}; paste that file in");
    for block in blocks {
        let is_quoted = solution.contains(block) || full_table.contains(block);
        ensure!(is_quoted, "this Rust is not in the source:\n{block}");
    }
    Ok(())
}

fn worked_examples_hold(problem: &Problem, note: &Note) -> Result<(), String> {
    for claim in note.blocks.iter().filter_map(Claim::of) {
        let case = problem.solve(problem.read_input(claim.input)?)?;
        let holds = problem.accepts(&case, &problem.signature.read_answer(claim.right));
        ensure!(holds, "the answer to {} is {}, not {}", claim.input, case.expected, claim.right);
    }
    let command = format!("$ kata trace {} '", problem.number());
    let blocks = code_blocks(note, "text");
    let traces: Vec<&str> =
        blocks.into_iter().filter(|block| block.starts_with("$ kata")).collect();
    ensure!(
        !traces.is_empty() || problem.trace.is_none() || note.section("worked-example").is_none(),
        "start the worked example's block with `{command}INPUT'`"
    );
    for block in traces {
        let (first_line, drawn) = block.split_once('\n').unwrap_or((block, ""));
        let input = first_line.strip_prefix(&command).and_then(|rest| rest.strip_suffix('\''));
        let args = problem.read_input(input.ok_or(format!("write `{command}INPUT'`"))?)?;
        let computed = problem.trace.as_ref().ok_or("the problem has no trace")?(&args).draw(80);
        ensure!(drawn == computed, "the worked table differs from the code's:\n{computed}");
    }
    Ok(())
}

fn mistakes_match(problem: &Problem, note: &Note) -> Result<(), String> {
    let is_listed = |id: &str| problem.mistakes.iter().any(|mistake| mistake.id == id);
    let noted = note.mistakes();
    let written = written_mistakes(problem);
    for id in noted.iter().map(|noted| noted.id).chain(written.iter().map(String::as_str)) {
        ensure!(is_listed(id), "the mistake {id} is not in `mistakes!` in the problem's mod.rs");
    }
    for mistake in &problem.mistakes {
        let id = mistake.id;
        let noted = noted.iter().find(|noted| noted.id == id);
        let noted = noted.ok_or(format!("add ### `{id}` under Common mistakes"))?;
        ensure!(noted.sketch.is_some(), "show the wrong lines of {id} in a ```text block");
        let case = problem.row(mistake.witness)?;
        let (input, right) = (problem.signature.write(&case.args), case.expected.to_string());
        let wrong = mistake.gives.to_string();
        ensure!(
            noted.witness == Some(Claim { input: &input, wrong: Some(&wrong), right: &right }),
            "the witness of {id} should read: `{input}` → `{wrong}` ✗ `{right}` ✓"
        );
    }
    Ok(())
}
