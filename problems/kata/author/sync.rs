//! Rewrites all that is derived from the code.

use super::checkout::Checkout;
use super::{derived, lists};
use crate::kata::note::key;
use crate::kata::problem::Problem;

/// What `sync` did.
#[derive(Default)]
pub struct Synced {
    pub rewritten: Vec<String>,
    /// Why some part could not be derived.
    pub complaints: Vec<String>,
    /// Problems that this build does not have yet.
    pub unbuilt: Vec<String>,
}

/// Judges a rewritten `solution.rs`. The error says what is wrong with it.
pub type Judge<'a> = &'a dyn Fn(&Problem, &str) -> Result<(), String>;

pub fn sync(checkout: &Checkout, problems: &[Problem], judge: Judge) -> Result<Synced, String> {
    let mut synced = Synced::default();
    let mut files = lists::all(checkout);
    for module in checkout.modules() {
        let Some(problem) = problems.iter().find(|problem| problem.module == module) else {
            synced.unbuilt.push(module);
            continue;
        };
        let path = format!("notes/{module}.md");
        let note = checkout.read(&path);
        let solution = checkout.read(&format!("problems/{module}/solution.rs"));
        // The whole note is left, as a trace of the learner's own may call the solution.
        if key::rust_block(&note).is_none_or(|rust| !key::is_the_same(rust, &solution))
            && let Err(why) = judge(problem, &solution)
        {
            synced.complaints.push(format!(
                "{path} was left as it is, because problems/{module}/solution.rs does not pass \
                 ({why}). To see why, run: cargo test {}",
                problem.id()
            ));
            continue;
        }
        let refreshed = derived::refresh(problem, &note, &solution);
        for why in refreshed.failed {
            synced.complaints.push(format!("{path}: {why}"));
        }
        files.push((path, refreshed.text));
    }
    for (path, text) in files {
        if checkout.read(&path) != text {
            checkout.write(&path, &text)?;
            synced.rewritten.push(path);
        }
    }
    Ok(synced)
}
