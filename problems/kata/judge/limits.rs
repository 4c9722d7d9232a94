//! What an attempt may use on one case.

use std::time::Duration;

use crate::kata::problem::Toolchain;

pub const MEMORY_MIB: usize = 512;
pub const STACK_MIB: usize = 256;
pub const OUTPUT_MIB: usize = 64;
/// For the answers of one process: huge ones to thousands of cases would fill the disk.
pub const ANSWER_MIB: usize = 32;
/// The largest size of an input on which a loop that keeps going is taken to be endless.
pub const TINY_SIZE: usize = 20;

/// CPU time.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    pub per_case: Duration,
    /// The shorter time for a Python loop that keeps going on a tiny input.
    pub per_tiny_loop: Duration,
}

impl TimeLimit {
    /// Several times what a cubic 221 needs, and far less than a brute force.
    pub fn usual(toolchain: Toolchain) -> Self {
        let per_case = match toolchain {
            Toolchain::Rust => Duration::from_secs(2),
            Toolchain::Python => Duration::from_secs(10),
        };
        Self { per_case, per_tiny_loop: Duration::from_secs(2) }
    }
}

/// A limit that was asked for holds for every input.
impl From<Duration> for TimeLimit {
    fn from(limit: Duration) -> Self {
        Self { per_case: limit, per_tiny_loop: limit }
    }
}
