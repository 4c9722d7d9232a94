//! The edits to try on an attempt, in either language.

use super::edit::Edit;
use super::rust_edits;
use super::tool::Tool;
use crate::kata::judge::Attempt;
use crate::kata::judge::process::Harness;
use crate::kata::problem::Toolchain;
use crate::kata::value::Value;

#[derive(PartialEq)]
pub enum Wanted {
    Slips,
    Every,
}

/// The likeliest first.
pub fn edits_of(harness: Harness, attempt: &Attempt, wanted: Wanted) -> Result<Vec<Edit>, String> {
    if attempt.toolchain == Toolchain::Rust {
        return Ok(rust_edits::of(&attempt.source));
    }
    let listed = Tool::Edits.output(harness, attempt, &[Value::Bool(wanted == Wanted::Every)])?;
    Ok(listed.split_terminator('\0').filter_map(Edit::read).collect())
}
