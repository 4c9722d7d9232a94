//! The tests of one problem. `code` holds the entry points of those that `problem!` and `table!` make.

pub mod code;
pub(crate) mod files;
pub(crate) mod floor;
pub(crate) mod notes;

use std::fmt;
use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::kata::library;
use crate::kata::problem::spawn_deep;
use files::{names_in, read};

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

/// The notes are read as the tests run, so that an edit to one rebuilds nothing.
pub(crate) fn open_the_notes() {
    library::open(|| {
        let mut pages = Vec::new();
        for file in names_in("notes") {
            if let Some(name) = file.strip_suffix(".md") {
                pages.push((&*name.to_string().leak(), &*read(format!("notes/{file}")).leak()));
            }
        }
        pages.leak()
    });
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
