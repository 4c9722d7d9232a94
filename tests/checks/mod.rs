//! The checks that `problem!`, `table!` and `mistakes!` run on every problem.

pub mod code;
pub mod notes;
pub mod watchdog;

use std::path::{Path, PathBuf};
use std::{fmt, fs};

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

pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of the repository, or nothing if there is no such file.
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(in_repository(path)).unwrap_or_default().replace("\r\n", "\n")
}
