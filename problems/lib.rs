//! LeetCode problems as katas. Each module exports `Solution`, with LeetCode's signature, or the
//! class that the problem asks for.

#[cfg(not(test))]
include!("mod.rs");

// Cargo always builds the library's tests, so they are only the runner, which compiles no more
// than the filter needs. The tests themselves are the target `all`.
#[cfg(test)]
#[path = "../tests/runner/mod.rs"]
mod runner;
#[cfg(test)]
use runner::main;
