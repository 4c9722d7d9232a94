//! Tests of the problems, the notes and what they share. `code` holds the entry points of the
//! tests that `problem!` and `table!` make.

pub mod code;
mod drift;
mod files;
mod floor;
#[cfg(feature = "full")]
mod fsrs;
mod input;
mod notes;
mod python;
mod repository;
mod shapes;
mod wrapping;

use std::fmt;
use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::kata::author::Checkout;
use crate::kata::problem::{Problem, spawn_deep};
use files::{has_python, in_repository, names_in, read};

/// Checks return their failure, since a panic would bury it under a backtrace.
pub type Outcome = Result<(), Failure>;

pub struct Failure(String);

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(message)
    }
}

macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($message)+).into());
        }
    };
}
pub(crate) use ensure;

pub fn problem(number: &str) -> &'static Problem {
    crate::PROBLEMS.iter().find(|problem| problem.number() == number).unwrap()
}

fn checkout() -> Checkout {
    Checkout(in_repository(""))
}

/// Runs a check on a deep stack. A thread cannot be stopped, so one that never ends ends the run.
fn patiently(seconds: u64, check: Box<dyn FnOnce() -> Outcome + Send>) -> Outcome {
    let (sender, receiver) = mpsc::channel();
    spawn_deep(move || sender.send(check())).unwrap();
    match receiver.recv_timeout(Duration::from_secs(seconds)) {
        Ok(outcome) => outcome,
        Err(RecvTimeoutError::Disconnected) => Err("it panicked; see above".to_string().into()),
        Err(RecvTimeoutError::Timeout) => {
            let name = std::thread::current().name().unwrap_or("?").to_string();
            let message = format!(
                "\ntest {name} ... FAILED\nNo answer after {seconds} s: look for an endless loop.\n"
            );
            // `eprintln!` would be captured, and lost on exit.
            let _ = std::io::stderr().write_all(message.as_bytes());
            std::process::exit(101)
        }
    }
}
