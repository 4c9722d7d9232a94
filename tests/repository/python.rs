//! Runs the Python of every note on its table, under the judge.

use std::time::Duration;

use super::{Outcome, ensure, has_python, problem};
use crate::kata::judge::{self, Attempt, Cases, Words};
use crate::kata::note::{UNFINISHED, code};
use crate::kata::problem::{Problem, Toolchain, Verdict};

#[test]
fn every_python_block_of_every_note_passes_its_table() -> Outcome {
    for problem in super::problems().iter().filter(|_| has_python()) {
        // A draft's own tests ask for its rows and its Python.
        if !problem.note().contains(UNFINISHED) && !problem.rows.names.is_empty() {
            every_block_passes(problem, problem.note())?;
        }
    }
    Ok(())
}

#[test]
fn wrong_or_missing_python_is_caught() {
    if !has_python() {
        return;
    }
    let dungeon = problem("174");
    for (old, new, complaint) in [
        ("return dp[0][0]", "return 28", "Python block 1 of"),
        ("return dp[0]\n", "return 28\n", "Python block 2 of"),
        ("return dp[0]\n", "return 28\n", "got       28"),
        ("## Solution", "## Wrong", "passes over Python block 1"),
        ("```python", "```rust", "has no Python"),
    ] {
        let failure = every_block_passes(dungeon, &dungeon.note().replace(old, new)).unwrap_err();
        assert!(failure.contains(complaint), "{old}: {failure}");
    }
}

fn every_block_passes(problem: &Problem, markdown: &str) -> Result<(), String> {
    let mut blocks = code::blocks(markdown);
    blocks.retain(|block| block.is_fenced && block.toolchain == Toolchain::Python);
    ensure!(!blocks.is_empty(), "notes/{}.md has no Python", problem.module);
    for (number, block) in (1..).zip(blocks) {
        ensure!(
            block.is_solution,
            "`kata check` passes over Python block {number} of notes/{}.md; put it under Solution",
            problem.module
        );
        passes_its_table(problem, &block.text(markdown))
            .map_err(|why| format!("Python block {number} of {why}"))?;
    }
    Ok(())
}

fn passes_its_table(problem: &Problem, code: &str) -> Result<(), String> {
    let name = format!("notes/{}.md", problem.module);
    let attempt = Attempt::new(&name, Toolchain::Python, code);
    let report = judge::check(problem, &attempt, Cases::Table, Duration::from_secs(60))?;
    ensure!(
        report.verdict() == Verdict::Accepted,
        "{} fails:\n\n{}",
        attempt.name,
        Words::plain(problem, &attempt, &report).in_full()
    );
    Ok(())
}
