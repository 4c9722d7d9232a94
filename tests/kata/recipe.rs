//! Follows the guide's recipe to the letter in a copy of the repository, forgetting each step in
//! turn.

use std::process::Command;

use super::learner::{Learner, Screen};
use crate::files::read;

/// The first fenced block of a step.
fn block_of_step(guide: &str, step: usize) -> String {
    let text = guide.split_once(&format!("**Step {step}.**")).unwrap().1;
    let (opening, rest) = text[text.find("\n```").unwrap() + 1..].split_once('\n').unwrap();
    let fence = opening.trim_end_matches(char::is_alphabetic);
    rest.split_once(&format!("\n{fence}\n")).unwrap().0.to_string() + "\n"
}

fn cargo(learner: &Learner, words: &str) -> Screen {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&learner.root).args(words.split(' ')).env_remove("CARGO_TARGET_DIR");
    learner.run(cargo.env("KATA_HOME", "home").env_remove("COLUMNS"), "")
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_recipe_works_and_a_forgotten_step_is_named() {
    // Renumbered, in case LC 70 has been added for real.
    let guide = read("notes/guide/adding-a-problem.md")
        .replace("lc0070", "lc9970")
        .replace("# 70.", "# 9970.")
        .replace("[70 ", "[9970 ");
    let (list, index) = (read("problems/lib.rs"), read("notes/README.md"));
    let block = |step| block_of_step(&guide, step);
    let steps = [
        ("problems/lc9970_climbing_stairs/solution.rs", block(1)),
        ("problems/lc9970_climbing_stairs/mod.rs", block(2)),
        ("tests/cases/lc9970_climbing_stairs.rs", block(3)),
        ("notes/lc9970_climbing_stairs.md", block(4)),
        ("problems/lib.rs", list.replace("problems! {\n", &format!("problems! {{\n{}", block(5)))),
        ("notes/README.md", index + &block(6)),
    ];
    let learner = Learner::new();
    crate::copy::copy_repository(&learner.root);
    steps.iter().for_each(|(path, text)| learner.save(path, text.as_bytes()));
    let tests = "test -- lc9970 repository";
    cargo(&learner, tests).is(0, &["one_step_has_one_way ... ok"]).lacks(&["warning"]);
    cargo(&learner, &format!("run -q check 9970 {}", steps[0].0))
        .is(0, &["Passed 3 cases", "Only the table was run"]);
    cargo(&learner, "run -q trace climbing-stairs").is(0, &["expected 2", "no table to draw"]);
    cargo(&learner, "run -q review 9970 --list").is(0, &["lc9970/state"]);

    for (at, (path, text)) in steps.iter().enumerate() {
        match read(path).as_str() {
            "" => std::fs::remove_file(learner.root.join(path)).unwrap(),
            original => learner.save(path, original.as_bytes()),
        }
        cargo(&learner, tests).is(101, &[&format!("Do step {} of", at + 1)]);
        learner.save(path, text.as_bytes());
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn types_that_no_problem_uses_yet_reach_an_attempt() {
    let learner = Learner::new();
    crate::copy::copy_repository(&learner.root);
    let signature = "fn pick(all: Vec<i64>, last: bool) -> i64";
    let rows = r#"first: "[-5000000001,1], false" => -5_000_000_001; last: "[1,7000000000], true" => 7_000_000_000;"#;
    for (path, text) in [
        (
            "problems/lc9971_pick/solution.rs",
            format!("impl Solution {{ pub {signature} {{ all[last as usize] }} }}"),
        ),
        ("problems/lc9971_pick/mod.rs", format!("problem! {{ lc9971_pick, {signature} }}")),
        ("tests/cases/lc9971_pick.rs", format!("table! {{ {rows} }}")),
        ("notes/lc9971_pick.md", "# 9971. Pick".into()),
        (
            "problems/lib.rs",
            read("problems/lib.rs").replace("problems! {", "problems! { lc9971_pick,"),
        ),
    ] {
        learner.save(path, text.as_bytes());
    }
    cargo(&learner, "run -q check 9971 problems/lc9971_pick/solution.rs")
        .is(0, &["Passed 2 cases"]);
}
