//! Whole attempts, as they would be pasted into LeetCode. All are model-written and model-labelled.
//!
//! A name is `problem__label__how`. `expected.tsv` adds the verdict and diagnosis of the wrong
//! ones.

use super::learner::Learner;
use crate::files::{has_python, names_in, read};

fn gets_its_verdict(name: &str) {
    let expected = read("tests/attempts/expected.tsv");
    let row = expected
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.split_once('\t'));
    assert_eq!(row.is_some(), name.contains("__wrong__"), "{name} and expected.tsv disagree");
    let (verdict, mistakes) = row.unwrap_or(("Accepted", "-"));
    let limit = if verdict == "Time Limit Exceeded" { "--time-limit 1" } else { "" };
    let screen = Learner::new().check(
        &format!("{} {limit}", &name[..6]),
        name,
        &read(format!("tests/attempts/{name}")),
    );
    assert!(screen.text.starts_with(verdict), "{name}:\n{}", screen.text);
    screen.is(i32::from(row.is_some()), &[]);
    let named: Vec<&str> =
        screen.text.lines().filter_map(|line| line.strip_prefix("Likely mistake: ")).collect();
    assert_eq!(named.join(","), mistakes.replace('-', ""), "{name}:\n{}", screen.text);
}

fn all_get_their_verdicts(extension: &str) {
    for name in names_in("tests/attempts") {
        if name.ends_with(extension) {
            gets_its_verdict(&name);
        }
    }
}

#[test]
fn a_rust_mistake_is_named_with_its_twin() {
    gets_its_verdict("lc0174__wrong__no_clamp_in_place.rs");
}

#[test]
fn any_infinity_counts_as_the_same_answer() {
    if has_python() {
        gets_its_verdict("lc0174__wrong__max_of_next_inf_sentinel.py");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_rust_attempt_gets_its_verdict() {
    all_get_their_verdicts(".rs");
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_python_attempt_gets_its_verdict() {
    if has_python() {
        all_get_their_verdicts(".py");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_solution_is_accepted_as_it_stands() {
    let learner = Learner::new();
    for module in crate::problems() {
        for file in ["solution.rs", "full_table.rs"] {
            let source = read(format!("problems/{module}/{file}"));
            if !source.is_empty() {
                learner.check(&module, file, &source).is(0, &["Accepted"]).lacks(&["Warning"]);
            }
        }
        for rest in read(format!("notes/{module}.md")).split("```python\n").skip(1) {
            if has_python() {
                let code = rest.split("```").next().unwrap();
                learner.check(&module, "note.py", code).is(0, &["Accepted"]);
            }
        }
    }
}
