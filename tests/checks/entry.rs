//! The bodies of the tests that `problem!` and `table!` make.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::summary::{self, Topic};
use super::{Outcome, code, ensure, floor, notes, open_the_notes, rewrite};
use crate::kata::judge::key::with_their_keys;
use crate::kata::problem::{Problem, spawn_deep};

/// For an oracle, a generator or a mistake that never ends. It counts the waits, so that a pause of
/// the machine costs one second at most.
const PATIENCE_SECONDS: usize = 180;

/// The function that `problem!` writes.
type Declare = fn() -> Box<Problem>;

pub fn of_row(declare: Declare, name: &'static str) -> Outcome {
    let problem = declared(declare);
    if rewrite::is_rewritten(problem) {
        return on_a_deep_stack(None, Box::new(move || rewrite::passes_row(problem, name)));
    }
    on_a_deep_stack(Some(PATIENCE_SECONDS), Box::new(move || code::row_passes(problem, name)))
}

pub fn of_mistake(declare: Declare, id: &'static str) -> Outcome {
    let problem = declared(declare);
    on_a_deep_stack(Some(PATIENCE_SECONDS), Box::new(move || code::mistake_fails(problem, id)))
}

pub fn of_problem(declare: Declare, name: &str) -> Outcome {
    let problem = declared(declare);
    let check = match name {
        // The judge has its own limits, and a slow solution may take as long as they allow.
        "agrees_with_the_oracle" | "holds_at_full_size" if rewrite::is_rewritten(problem) => {
            return on_a_deep_stack(None, Box::new(move || rewrite::passes_every_case(problem)));
        }
        "agrees_with_the_oracle" => code::agrees_with_the_oracle,
        "holds_at_full_size" => code::holds_at_full_size,
        "note_matches_the_code" => note_matches_the_code,
        "nothing_is_left_to_do" => nothing_is_left_to_do,
        other => panic!("there is no check named {other}"),
    };
    on_a_deep_stack(Some(PATIENCE_SECONDS), Box::new(move || check(problem)))
}

fn declared(declare: Declare) -> &'static Problem {
    open_the_notes();
    &with_their_keys(vec![*declare()])[0]
}

fn note_matches_the_code(problem: &Problem) -> Outcome {
    ensure!(
        !(floor::is_for_a_release() && rewrite::is_rewritten(problem)),
        "problems/{}/solution.rs differs from its note; run: cargo kata sync",
        problem.module
    );
    let Err(faults) = notes::check(problem, problem.note()) else { return Ok(()) };
    // While a note is a draft, the list of what is left to do says all of this.
    if floor::is_a_draft(problem) {
        return Ok(());
    }
    fail_or_notice(problem, "note", format!("notes/{}.md:{faults}", problem.module))
}

fn nothing_is_left_to_do(problem: &Problem) -> Outcome {
    let left = floor::left_to_do(problem, problem.note());
    if left.is_empty() {
        return Ok(());
    }
    let list = format!(
        "To finish {}, as notes/guide/adding-a-problem.md describes:\n- {}",
        problem.number(),
        left.join("\n- ")
    );
    fail_or_notice(problem, "to-do", list)
}

/// A problem of the learner's own may stay as light as they like.
fn fail_or_notice(problem: &Problem, name: &str, faults: String) -> Outcome {
    ensure!(!floor::is_required_of(problem), "{faults}");
    summary::add(Topic::Notices, &format!("{}-{name}", problem.module), &faults);
    Ok(())
}

/// A thread cannot be stopped, so one that outlasts its patience ends the run.
fn on_a_deep_stack(patience: Option<usize>, check: Box<dyn FnOnce() -> Outcome + Send>) -> Outcome {
    let (sender, receiver) = mpsc::channel();
    spawn_deep(move || sender.send(check())).unwrap();
    for _ in 0..patience.unwrap_or(usize::MAX) {
        match receiver.recv_timeout(Duration::from_secs(1)) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => {
                return Err("it panicked; see above".to_string().into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    let name = std::thread::current().name().unwrap_or("?").to_string();
    let message = format!(
        "\ntest {name} ... FAILED\nNo answer after {PATIENCE_SECONDS} s: look for an endless loop.\n"
    );
    // `eprintln!` would be captured, and lost on exit.
    let _ = std::io::stderr().write_all(message.as_bytes());
    std::process::exit(101)
}
