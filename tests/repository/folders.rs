//! Holds the folders together: every list is up to date, and no link is dead.

use super::notes::is_bilingual;
use super::{Outcome, checkout, ensure, in_repository, names_in, read};
use crate::kata::author::lists;
use crate::kata::note::chapter::{CHAPTERS, Chapter};
use crate::kata::note::{Note, links};

#[test]
fn every_table_and_note_has_its_problem() -> Outcome {
    let modules = checkout().modules();
    for folder in ["problems", "tests/cases", "notes"] {
        for name in names_in(folder).iter().filter(|name| name.starts_with("lc")) {
            let module = name.split('.').next().unwrap().to_string();
            ensure!(modules.contains(&module), "{folder}/{name} has no problems/{module}/mod.rs");
        }
    }
    Ok(())
}

#[test]
fn the_lists_and_the_index_are_up_to_date() -> Outcome {
    for (path, text) in lists::all(&checkout()) {
        ensure!(read(&path) == text, "{path} is out of date; run: cargo kata sync");
    }
    Ok(())
}

#[test]
fn every_chapter_in_use_has_a_bilingual_sheet() -> Outcome {
    let used: Vec<_> = super::problems()
        .iter()
        .filter_map(|problem| Chapter::of(&Note::parse(problem.note())))
        .collect();
    for chapter in CHAPTERS.iter().filter(|chapter| used.contains(chapter)) {
        let path = format!("notes/{}.md", chapter.key);
        is_bilingual(&read(&path)).map_err(|why| format!("{path}: {why}"))?;
        let first = Note::parse(&read(&path)).sections().first().map(|section| section.key());
        ensure!(
            first.as_deref() == Some("study-order"),
            "start {path} with `## Study order · 學習順序`"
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

/// A learner may blank `solution.rs`, and the mistakes, traces and inputs must still work.
#[test]
fn no_other_file_of_a_problem_calls_its_solution() -> Outcome {
    for problem in super::problems().iter().filter(|problem| super::floor::is_shipped(problem)) {
        let module = problem.module;
        for name in names_in(&format!("problems/{module}")) {
            let path = format!("problems/{module}/{name}");
            let is_called = name != "solution.rs" && names_the_solution(&read(&path));
            ensure!(!is_called, "{path} calls solution.rs");
        }
    }
    ensure!(names_the_solution("super::Solution::rob(nums)"), "a call went unseen");
    ensure!(names_the_solution("use super::{Solution, mistakes};"), "an import went unseen");
    Ok(())
}

/// A second version has a `Solution` of its own, which is named through its file.
fn names_the_solution(source: &str) -> bool {
    source.contains("super::Solution")
        || source.contains("solution::")
        || source.lines().any(|line| line.starts_with("use super::{") && line.contains("Solution"))
}
