//! Holds the folders together: no step of the recipe is forgotten, and no link is dead.

use super::notes::{SECTIONS, code_blocks, is_bilingual};
use super::{Outcome, RECIPE, ensure, in_repository, names_in, problem, read};
use crate::PROBLEMS;
use crate::kata::note::{Block, Note, links};

#[test]
fn every_problem_is_in_the_list() -> Outcome {
    for folder in ["problems", "tests/cases", "notes"] {
        for name in names_in(folder) {
            let module = name.split('.').next().unwrap();
            ensure!(
                !name.starts_with("lc") || PROBLEMS.iter().any(|problem| problem.module == module),
                "{folder}/{name} is not listed. Do step 5 of {RECIPE}: add `{module},` to problems/lib.rs, and name it in its own problem!"
            );
        }
    }
    Ok(())
}

#[test]
fn every_note_is_in_the_index() -> Outcome {
    let index = read("notes/README.md");
    for problem in PROBLEMS.iter() {
        let note = Note::parse(problem.note);
        let (family, difficulty) =
            (note.fact("Family").unwrap_or("?"), note.fact("Difficulty").unwrap_or("?"));
        let row =
            format!("| [{}]({}.md) | {family} | {difficulty} |", note.title(), problem.module);
        ensure!(
            index.contains(&row),
            "Do step 6 of {RECIPE}: add to notes/README.md the row\n{row} Insight · 關鍵 |"
        );
    }
    Ok(())
}

/// A new problem may start with less, but these must not lose what they have.
#[test]
fn the_first_ten_keep_the_full_standard() -> Outcome {
    for number in ["62", "63", "64", "120", "174", "210", "221", "931", "1143", "1277"] {
        let (problem, note) = (problem(number), Note::parse(problem(number).note));
        ensure!(problem.rows.names.len() >= 12, "{number} needs 12 rows");
        ensure!(problem.mistakes.len() >= 3, "{number} needs 3 mistakes");
        ensure!(
            problem.oracle.is_some() && problem.trace.is_some(),
            "{number} needs an oracle and a trace"
        );
        ensure!(
            problem.has_constraints() && !problem.large_inputs().is_empty(),
            "{number} needs constraints and inputs"
        );
        ensure!(
            note.sections().len() == SECTIONS.len(),
            "the note of {number} needs every section"
        );
        ensure!(code_blocks(&note, "python").len() == 1, "the note of {number} needs its Python");
        let (mut words, mut points) = (0, 0);
        for block in note.section("spoken-explanation").unwrap().body {
            match block {
                Block::Quote(script) => words += script.split(' ').count(),
                Block::Item(..) => points += 1,
                _ => {}
            }
        }
        // 45 to 60 seconds, at about 140 words a minute.
        ensure!((105..=140).contains(&words), "the script of {number} has {words} words");
        ensure!((3..=4).contains(&points), "the script of {number} has {points} points to hit");
    }
    Ok(())
}

#[test]
fn the_contrast_sheet_is_bilingual_and_has_every_grid_problem() -> Outcome {
    let sheet = read("notes/grid_dp.md");
    is_bilingual(&sheet).map_err(|why| format!("notes/grid_dp.md: {why}"))?;
    for number in ["62", "63", "64", "120", "174", "221", "931", "1277"] {
        ensure!(
            sheet.contains(&format!("| [{number}]({}.md) |", problem(number).module)),
            "no row for {number}"
        );
    }
    Ok(())
}

#[test]
fn no_link_is_dead() -> Outcome {
    for folder in [".", "notes", "notes/guide"] {
        for name in names_in(folder).iter().filter(|name| name.ends_with(".md")) {
            for link in links(&Note::parse(&read(format!("{folder}/{name}"))).blocks) {
                ensure!(is_alive(folder, name, link), "{folder}/{name} has a dead link: {link}");
            }
        }
    }
    Ok(())
}

#[test]
fn dead_links_are_caught() {
    assert!(is_alive("notes", "README.md", "grid_dp.md#from-the-wording--從題目敘述判斷"));
    assert!(!is_alive("notes", "README.md", "grid_dp.md#nowhere"));
    assert!(!is_alive("notes", "README.md", "nowhere.md"));
}

/// Links to the web are not followed, so that the tests run offline.
fn is_alive(folder: &str, page: &str, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let path = format!("{folder}/{}", if file.is_empty() { page } else { file });
    let is_anchor = |line: &str| {
        let heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        line.starts_with('#')
            && heading.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "") == anchor
    };
    link.starts_with("https://")
        || in_repository(&path).exists()
            && (anchor.is_empty() || read(&path).lines().any(is_anchor))
}
