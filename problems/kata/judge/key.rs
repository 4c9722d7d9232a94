//! Finds a problem's answer key, and builds it as an attempt when `solution.rs` cannot stand for it.

use std::sync::{Mutex, PoisonError};

use super::attempt::Attempt;
use super::check::Judge;
use super::limits::TimeLimit;
use super::scratch::Scratch;
use crate::kata::note::key;
use crate::kata::problem::{Key, Problem, Toolchain};
use crate::kata::value::{Args, Value};

/// Makes declared problems ready for use. They last as long as the program.
pub fn with_their_keys(problems: Vec<Problem>) -> &'static [Problem] {
    let problems = &*problems.leak();
    for problem in problems {
        problem.use_key(Box::new(|| find(problem)));
    }
    problems
}

fn find(problem: &'static Problem) -> Key {
    let Some(rust) = key::of(problem.note()) else {
        return if problem.parts.oracle.is_some() { Key::Oracle } else { Key::Rows };
    };
    if key::is_the_same(rust, problem.solution_text) {
        return Key::Solution;
    }
    let built = Mutex::new(None);
    Key::Note(Box::new(move |inputs| {
        let mut built = built.lock().unwrap_or_else(PoisonError::into_inner);
        answers(problem, rust, &mut built, inputs).map_err(|why| {
            format!("cannot run the answer key, the Rust in notes/{}.md: {why}", problem.module)
        })
    }))
}

fn answers(
    problem: &'static Problem,
    rust: &str,
    built: &mut Option<Judge<'static>>,
    inputs: &[Args],
) -> Result<Vec<Value>, String> {
    let judge = match built {
        Some(judge) => judge,
        None => built.insert(build(problem, rust)?),
    };
    judge.answers(inputs)
}

/// The janitor removes its folder when the program ends.
fn build(problem: &'static Problem, rust: &str) -> Result<Judge<'static>, String> {
    let scratch = Box::leak(Box::new(Scratch::new()?));
    let attempt = Box::leak(Box::new(Attempt::new("the note", Toolchain::Rust, rust)));
    Judge::new(scratch, problem, attempt, TimeLimit::usual(Toolchain::Rust))
}
