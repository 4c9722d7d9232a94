//! Holds a note to the form in `notes/guide/writing-notes.md`.

use super::floor::{self, Tasks};
use super::notes::code_blocks;
use super::{Outcome, ensure, problem, problems, vocabulary};
use crate::kata::note::hearing::{Explanation, groups};
use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::overview::LABELS;
use crate::kata::note::spoken::KeyPoint;
use crate::kata::note::{Bilingual, Block, Language, Note, UNFINISHED, links};
use crate::kata::problem::Problem;
use crate::kata::text::width;

/// In columns, for one language. Five such lines fit a screen, and about eight problems an A4 page.
const LONGEST_REVIEW_LINE: usize = 160;
const LONGEST_REVIEW: usize = 400;

#[test]
fn notes_have_the_form() -> Outcome {
    let mut report = String::new();
    for problem in problems() {
        let markdown = problem.note();
        let is_required = floor::is_required_of(problem);
        // A draft's own tests say what it lacks.
        let has_review =
            Note::parse(markdown).section("review").is_some() && !markdown.contains(UNFINISHED);
        if is_required || has_review {
            for fault in faults(problem, markdown) {
                report += &format!("\nnotes/{}.md: {fault}", problem.module);
            }
        }
    }
    ensure!(report.is_empty(), "{report}\n\nThe form is in notes/guide/writing-notes.md.");
    Ok(())
}

#[test]
fn the_parts_of_a_note_are_read_without_their_markup() {
    let note = Note::parse(problem("200").note());
    let review = note.review().unwrap();
    assert_eq!(review.cue.to_string(), "count separate groups in a grid. · 在網格裡數有幾群。");
    assert_eq!(note.insight(), Some(review.key_step));
    assert!(note.hints()[1].chinese.starts_with("把每格陸地"));
    let approaches = note.approaches();
    let names: Vec<_> = approaches.iter().map(|one| (one.name.english, one.is_standard)).collect();
    assert_eq!(names, [("DFS", true), ("BFS", false), ("Union-Find", false)]);
    assert_eq!(approaches[2].time.chinese, "接近 O(m·n)");
    let mistake = &note.mistakes()[0];
    assert_eq!(mistake.id, "only_right_and_down");
    assert_eq!(mistake.title.unwrap().chinese, "只往右、往下搜尋");
    let point = &note.key_points()[2];
    assert_eq!(point.sentence.chinese, "時間與空間都是 O(m·n)。");
    assert_eq!(point.terms, "o(mn), linear, each cell once");
}

pub fn faults(problem: &Problem, markdown: &str) -> Vec<String> {
    let note = Note::parse(markdown);
    let mut tasks = Tasks::default();
    check_the_review(&note, &mut tasks);
    check_the_hints(&note, markdown, &mut tasks);
    check_the_approaches(&note, &mut tasks);
    for mistake in note.mistakes() {
        tasks.need(
            mistake.title.is_some_and(is_in_both_languages),
            format!("give {0} a title, as in ### Title · 標題 `{0}`", mistake.id),
        );
    }
    check_the_solution(&note, problem.module, &mut tasks);
    check_the_key_points(&note, &mut tasks);
    check_the_bold(&note, &mut tasks);
    [tasks.0, vocabulary::faults(&note)].concat()
}

fn is_in_both_languages(line: Bilingual) -> bool {
    line.english != line.chinese
}

fn check_the_review(note: &Note, tasks: &mut Tasks) {
    let Some(review) = note.review().filter(|_| note.body("review").len() == LABELS.len()) else {
        tasks.need(false, "write the five Review lines, as `- **Cue:** … · **線索**：…`");
        return;
    };
    for language in [Language::English, Language::Chinese] {
        let mut total = 0;
        for (label, line) in LABELS.into_iter().zip(review.lines()) {
            let columns = width(&line.get(language).replace('`', ""));
            tasks.need(
                columns <= LONGEST_REVIEW_LINE,
                format!(
                    "shorten the {} line in {language:?} from {columns} to {LONGEST_REVIEW_LINE} columns",
                    label.english
                ),
            );
            total += columns;
        }
        tasks.need(
            total <= LONGEST_REVIEW,
            format!("shorten the Review in {language:?} from {total} to {LONGEST_REVIEW} columns"),
        );
    }
}

fn check_the_hints(note: &Note, markdown: &str, tasks: &mut Tasks) {
    let hints = note.hints();
    tasks.need(
        hints.len() == 3 && note.body("hints").len() == 3,
        "write three hints under `## Hints · 提示`, and nothing else",
    );
    for (number, hint) in (1..).zip(hints) {
        tasks.need(is_in_both_languages(hint), format!("write hint {number} in both languages"));
        tasks.need(!hint.to_string().contains(['`', '[', '=']), "put no code in a hint");
    }
    let is_folded = markdown.contains("## Hints · 提示\n\n<details><summary>")
        && markdown.contains("</summary>\n\n1. ")
        && markdown.contains("\n\n</details>\n\n## ");
    tasks
        .need(is_folded, "fold the hints in <details>, with a blank line on each side of the list");
}

fn check_the_approaches(note: &Note, tasks: &mut Tasks) {
    let approaches = note.approaches();
    tasks.need(
        approaches.len() >= 2,
        "put a table of approaches under Pattern: two or more rows of Approach, Time, Space and When",
    );
    tasks.need(
        approaches.iter().filter(|approach| approach.is_standard).count() == 1,
        "put the name of one approach, the expected one, in bold",
    );
    for approach in approaches {
        let name = approach.name.english;
        let costs = [approach.time.english, approach.space.english];
        tasks.need(
            costs.iter().all(|cost| cost.contains("O(") || cost.contains("exponential")),
            format!("give the time and the space of {name}, as O(…) or `exponential`"),
        );
        tasks.need(
            is_in_both_languages(approach.when),
            format!("say when to use {name}, in both languages"),
        );
    }
}

fn check_the_solution(note: &Note, module: &str, tasks: &mut Tasks) {
    for block in &note.blocks {
        if let Block::Code(language, _) = block {
            let is_known = ["python", "rust", "text"].contains(&language.as_str());
            tasks.need(
                is_known,
                format!("```{language} is not checked; write python, rust or text"),
            );
        }
    }
    let body = note.body("solution");
    let mut languages = Vec::new();
    for block in body {
        if let Block::Code(language, _) = block {
            languages.push(language.as_str());
        }
    }
    languages.retain(|&language| language != "text");
    let is_in_order =
        matches!(&languages[..], ["python", between @ .., "rust"] if !between.contains(&"rust"));
    tasks.need(is_in_order, "under Solution, put the Python first and one Rust block last");
    tasks.need(
        !code_blocks(note, "python").iter().any(|code| code.contains(" assert ")),
        "write no assert in the Python, as nobody does in an interview",
    );
    let files = [
        format!("../problems/{module}/solution.rs"),
        format!("../problems/{module}/mistakes.rs"),
        format!("../tests/cases/{module}.rs"),
    ];
    let [solution, mistakes, table] = &files;
    tasks.need(
        links(&body[body.len().saturating_sub(1)..]) == files,
        format!(
            "end with the links [Solution]({solution}) · [Mistakes]({mistakes}) · [Table]({table})"
        ),
    );
}

fn check_the_key_points(note: &Note, tasks: &mut Tasks) {
    let script = note.script();
    let points = note.key_points();
    for (number, point) in (1..).zip(&points) {
        tasks.need(
            !groups(point.terms).is_empty(),
            format!("list the terms of point {number}, as <!-- hears: a, b; c, d -->"),
        );
        tasks.need(
            is_sayable(point.sentence),
            format!("write point {number} as a whole sentence to say, with no code and no O(…), and its Chinese"),
        );
        for group in unheard_groups(&script, point) {
            tasks.need(
                false,
                format!("the script does not make point {number}: it says none of `{group}`"),
            );
        }
        for group in unheard_groups(point.sentence.english, point) {
            tasks.need(
                false,
                format!("point {number} does not make its own terms: it says none of `{group}`"),
            );
        }
    }

    let opening: String = script.split_inclusive(". ").take(2).collect();
    if let Some(technique) = points.first().and_then(|point| groups(point.terms).first().copied()) {
        tasks.need(
            Explanation::new(&opening).find(technique).is_some(),
            format!("name the technique in the script's first two sentences: one of `{technique}`"),
        );
    }

    let statement = Language::English.keep(note.statement());
    let statement = statement.iter().flat_map(Block::texts).collect::<Vec<_>>().join(". ");
    let statement = Explanation::new(&statement);
    let mut made: Vec<_> = points.iter().map(|point| statement.hear(point.terms)).collect();
    made.retain(|hearing| hearing.is_heard());
    tasks.need(made.len() <= 1, format!("the statement alone makes more than one point: {made:?}"));
}

fn is_sayable(sentence: Bilingual) -> bool {
    let english = sentence.english;
    is_in_both_languages(sentence)
        && english.starts_with(char::is_uppercase)
        && english.ends_with('.')
        && english.split(' ').count() >= 5
        && !english.contains(['`', '[', '='])
        && !english.contains("O(")
}

fn unheard_groups<'a>(text: &str, point: &KeyPoint<'a>) -> Vec<&'a str> {
    let explanation = Explanation::new(text);
    let mut unheard = groups(point.terms);
    unheard.retain(|group| explanation.find(group).is_none());
    unheard
}

/// CommonMark does not close bold between punctuation and a letter, as in `**線索：**在`.
fn check_the_bold(note: &Note, tasks: &mut Tasks) {
    let prose = note.blocks.iter().filter(|block| !matches!(block, Block::Code(..)));
    for text in prose.flat_map(Block::texts) {
        for pair in spans(text).windows(2) {
            if let [Span::Bold(bold), Span::Plain(after)] = pair {
                tasks.need(
                    bold.ends_with(char::is_alphanumeric)
                        || !after.starts_with(char::is_alphanumeric),
                    format!("move the punctuation that ends **{bold}** outside the bold"),
                );
            }
        }
    }
}
