//! Runs the Python of every note on its table, under the judge.

use std::time::Duration;

use super::notes::code_blocks;
use super::{Outcome, ensure, has_python, problem};
use crate::kata::judge::{self, Attempt, Cases, Toolchain, Verdict, Words};
use crate::kata::note::Note;
use crate::kata::problem::Problem;

#[test]
fn the_python_of_every_note_passes_its_table() -> Outcome {
    for problem in
        super::problems().iter().filter(|problem| has_python() && !problem.rows.names.is_empty())
    {
        // A new problem's own tests ask for its Python.
        for code in code_blocks(&Note::parse(problem.note()), "python")
            .iter()
            .filter(|code| !code.contains("TODO"))
        {
            passes_its_table(problem, code)?;
        }
    }
    Ok(())
}

#[test]
fn wrong_python_is_caught() {
    if has_python() {
        let code = "class Solution:\n    def uniquePaths(self, m, n): return 28";
        let failure = passes_its_table(problem("62"), code).unwrap_err();
        assert!(failure.contains("Wrong Answer") && failure.contains("got       28"), "{failure}");
    }
}

fn passes_its_table(problem: &Problem, code: &str) -> Result<(), String> {
    let name = format!("notes/{}.md", problem.module);
    let attempt = Attempt::new(&name, Toolchain::Python, code);
    let report = judge::check(problem, &attempt, Cases::Table, Duration::from_secs(60))?;
    ensure!(
        report.verdict() == Verdict::Accepted,
        "the Python in {} fails:\n\n{}",
        attempt.name,
        Words::plain(problem, &attempt, &report).in_full()
    );
    Ok(())
}
