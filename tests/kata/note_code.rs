//! Which code in a note `check`, `why` and `add` judge.

use super::learner::{Learner, python_174, rust_174};
use crate::files::has_python;

const ONE_CASE: &str = "174 --input [[-3,5],[1,-4]]";

/// A note in which `RIGHT` and `WRONG` stand for ten lines of Python, and `RUST` for right Rust.
fn note(outline: &str) -> String {
    outline
        .replace("RIGHT", &format!("```python\n{}```", python_174("pass")))
        .replace("WRONG", &format!("```python\n{}```", python_174("return 0")))
        .replace("RUST", &format!("```rust\n{}```", rust_174("")))
}

#[test]
fn a_note_is_accepted_only_if_every_solution_is() {
    if !has_python() {
        return;
    }
    let learner = Learner::new();
    learner
        .check(ONE_CASE, "a.md", &note("## Solution\nRIGHT\nRUST"))
        .is(0, &["Accepted", "the Python on lines 3–10, the Rust on lines 13–"]);
    learner.check(ONE_CASE, "a.md", &note("## Solution\nWRONG\nRUST")).is(
        1,
        &["Wrong Answer", "Of the 2 solutions in the note, this is the Python on lines 3–10"],
    );
    learner
        .check(ONE_CASE, "a.md", &note("## Solution\nRIGHT\nWRONG\nRUST"))
        .is(1, &["Wrong Answer", "the Python on lines 13–20"]);
    learner.kata("why 174 a.md").is(1, &["the Python on lines 13–20", "Look at line 15"]);
}

#[test]
fn check_and_add_agree_on_what_a_note_offers() {
    if !has_python() {
        return;
    }
    let helper = "```python\nclass Heap:\n    def pop(self): pass\n```";
    for (outline, code, verdict) in [
        ("## Approach\nRIGHT\n## Common Mistakes\nWRONG", 0, "Accepted"),
        ("## Solution\nRIGHT\n## Wrong solution\nWRONG", 0, "Accepted"),
        ("## Solution\nWRONG\n## Common Mistakes\nRIGHT", 1, "Wrong Answer"),
        ("## Solution\nRIGHT\n# LC 64\n## Solution\nWRONG", 0, "Accepted"),
        (&format!("## Solution\n{helper}\nRIGHT"), 0, "Accepted"),
        ("## Wrong solution\nRIGHT", 2, "offers no solution"),
    ] {
        let learner = Learner::new();
        learner
            .check(ONE_CASE, "a.md", &note(&format!("# LC 174\n{outline}")))
            .is(code, &[verdict]);
        learner.kata("add a.md --check").is(0, &[verdict]);
    }
}

#[test]
fn an_accepted_note_says_what_was_not_judged() {
    let learner = Learner::new();
    learner
        .check(ONE_CASE, "a.md", &note("## Brute force\nWRONG\n## Solution\nRUST"))
        .is(0, &["Accepted", "not judged: the Python on lines 3–10"]);
    learner.check(ONE_CASE, "a.md", &note(&"RUST\n".repeat(51))).is(2, &["more than 50 solutions"]);
}

#[test]
#[cfg(unix)]
fn a_language_that_the_machine_lacks_is_passed_over() {
    let Some(python) = super::faults::pythons().pop() else { return };
    let learner = Learner::new();
    learner.save("a.md", note("## Solution\nRUST\nRIGHT").as_bytes());
    let mut command = learner.command(&format!("check {ONE_CASE} a.md"));
    command.env("PATH", &learner.root);
    learner.run(&mut command, "").is(2, &["cannot run rustc"]);

    std::os::unix::fs::symlink(python, learner.root.join("python3")).unwrap();
    learner.run(&mut command, "").is(0, &["Accepted", "Not judged: the Rust", "cannot run rustc"]);
}
