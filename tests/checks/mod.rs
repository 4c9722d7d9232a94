//! The tests of one problem. `entry` holds the entry points of those that `problem!` and `table!` make.

pub(crate) mod code;
pub mod entry;
pub(crate) mod files;
pub(crate) mod floor;
pub(crate) mod notes;
pub(crate) mod reach;
mod rewrite;
mod summary;

use std::fmt;

use crate::kata::library;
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
