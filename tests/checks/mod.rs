//! Tests of the problems, the notes and what they share. `code` and `notes` hold the checks that
//! `problem!`, `table!` and `mistakes!` run on each problem.

pub mod code;
mod command;
mod drift;
mod files;
mod input;
pub mod notes;
mod python;
mod repository;
pub mod watchdog;

use std::fmt;

use files::{has_python, in_repository, names_in, read};

const RECIPE: &str = "notes/guide/adding-a-problem.md";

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

pub fn problem(number: &str) -> &'static crate::kata::problem::Problem {
    crate::PROBLEMS.iter().find(|problem| problem.number() == number).unwrap()
}
