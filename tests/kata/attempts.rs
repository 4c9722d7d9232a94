//! Whole attempts, as they would be pasted into LeetCode. All are model-written and model-labelled.
//!
//! A name is `problem__label__how`, and a wrong one that is too slow has `slow_` in it.
//! `expected.tsv` holds some wrong ones to a verdict and a diagnosis.

use super::learner::{Learner, Screen, rust_of_the_note};
use crate::files::{has_python, names_in, read};

fn gets_its_verdict(name: &str) {
    let expected = read("tests/attempts/expected.tsv");
    let row = expected
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.split_once('\t'));
    let is_wrong = name.contains("__wrong__");
    let is_slow = row.map_or(name.contains("__wrong__slow_"), |row| row.0 == "Time Limit Exceeded");
    let words = if is_slow { "check --time-limit 1" } else { "check" };
    let screen = Learner::new().on_sample(words, "attempts", name);
    let verdicts = match row {
        Some((verdict, _)) => &[verdict][..],
        None if is_slow => &["Time Limit Exceeded"],
        None if is_wrong => &["Wrong Answer", "Runtime Error"],
        None => &["Accepted"],
    };
    let has_verdict = verdicts.iter().any(|verdict| screen.text.starts_with(verdict));
    assert!(has_verdict && screen.code == i32::from(is_wrong), "{name}:\n{}", screen.text);
    let named: Vec<&str> =
        screen.text.lines().filter_map(|line| line.strip_prefix("Likely mistake: ")).collect();
    if let Some((_, mistakes)) = row {
        assert_eq!(named.join(","), mistakes.replace('-', ""), "{name}:\n{}", screen.text);
    }
}

/// Goes on after a failure, so that one run shows them all.
fn all_get_their_verdicts(extension: &str) {
    let mut names = names_in("tests/attempts");
    names.retain(|name| name.ends_with(extension));
    assert!(names.len() > 30);
    names.retain(|name| std::panic::catch_unwind(|| gets_its_verdict(name)).is_err());
    assert!(names.is_empty(), "{names:?}");
}

#[test]
fn every_rust_attempt_gets_its_verdict() {
    all_get_their_verdicts(".rs");
}

#[test]
fn every_python_attempt_gets_its_verdict() {
    if has_python() {
        all_get_their_verdicts(".py");
    }
}

/// This holds the harness and its glue to the code that calls the same solution in this crate.
#[test]
fn the_rust_of_every_note_is_accepted() {
    for module in shipped() {
        let rust = rust_of_the_note(&module);
        let screen = Learner::new().check(&module, "a.rs", &rust);
        screen.is(0, &["Accepted"]).lacks(&["Warning", "Interviewer:"]);
    }
    let full_table = read("problems/lc0174_dungeon_game/full_table.rs");
    Learner::new().check("174", "a.rs", &full_table).is(0, &["Accepted"]);
}

/// A problem of the learner's own may be a draft.
fn shipped() -> Vec<String> {
    let card_ids = read("tests/fixtures/all-card-ids.txt");
    let mut modules = crate::problems();
    modules.retain(|module| card_ids.contains(&format!("{}/", &module[..6])));
    assert!(modules.len() >= 100);
    modules
}

/// This also holds each Rust solution to an independent one at full size.
#[test]
fn every_python_block_of_every_note_is_accepted() {
    for module in shipped().iter().filter(|_| has_python()) {
        let note = read(format!("notes/{module}.md"));
        assert!(note.contains("```python\n"), "{module} has no Python");
        let mut last_screen = None;
        for rest in note.split("```python\n").skip(1) {
            let code = rest.split("```").next().unwrap();
            let screen = Learner::new().check(module, "a.py", code);
            screen.is(0, &["Accepted"]).lacks(&["Warning"]);
            // A block may get a remark only if the better solution comes next.
            if last_screen.is_some_and(|last: Screen| last.says("Interviewer:")) {
                screen.lacks(&["Interviewer:"]);
            }
            last_screen = Some(screen);
        }
        last_screen.unwrap().lacks(&["Interviewer:"]);
    }
}
