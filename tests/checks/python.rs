//! Runs the Python of every note on its table. One interpreter serves all, to keep the suite quick.

use std::io::Write;
use std::process::{Command, Stdio};

use super::notes::code_blocks;
use super::{Outcome, ensure, has_python, problem};
use crate::kata::note::Note;
use crate::kata::problem::{Problem, picture};
use crate::kata::value::Value;

#[test]
fn the_python_of_every_note_passes_its_table() -> Outcome {
    if !has_python() {
        return Ok(());
    }
    let mut versions = Vec::new();
    for problem in crate::PROBLEMS.iter() {
        for code in code_blocks(&Note::parse(problem.note), "python") {
            versions.push((problem, code.to_string()));
        }
    }
    Ok(pass_their_tables(&versions)?)
}

#[test]
fn wrong_python_is_caught() {
    if has_python() {
        let code = "class Solution:\n    def uniquePaths(self, m, n): return 28".to_string();
        let failure = pass_their_tables(&[(problem("62"), code)]).unwrap_err();
        assert!(failure.contains("fails leetcode_example_2"), "{failure}");
    }
}

fn pass_their_tables(versions: &[(&Problem, String)]) -> Result<(), String> {
    let mut jobs = String::new();
    for (problem, code) in versions {
        let (code, method) = (Value::Text(code.clone()), &problem.signature.python_name);
        for case in problem.table()? {
            jobs += &format!("[{code},\"{method}\",{}]\n", Value::List(case.args));
        }
    }
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("run_note.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn().unwrap();
    python.stdin.take().unwrap().write_all(jobs.as_bytes()).unwrap();
    let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    let mut answers = printed.lines();
    for (problem, _) in versions {
        for name in problem.rows.names {
            let (case, module) = (problem.row(name)?, problem.module);
            let got = problem.signature.read_answer(answers.next().unwrap_or("no answer"));
            let shown = picture::of_case(problem, &case, Some(&got));
            ensure!(
                problem.accepts(&case, &got),
                "the Python in notes/{module}.md fails {name}\n\n{shown}"
            );
        }
    }
    Ok(())
}
