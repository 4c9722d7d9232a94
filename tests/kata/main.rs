//! The `kata` command, end to end: `cargo test --test kata`.

mod attempts;
mod cards;
mod diagnosing;
mod fsrs;
mod judging;
mod learner;
mod limits;
mod log;
mod observing;
mod practising;
mod reading;
mod recipe;
mod reviewing;
mod wrapping;

#[path = "../checks/copy.rs"]
mod copy;
#[path = "../checks/files.rs"]
mod files;
#[allow(dead_code)]
#[path = "../../problems/kata/text.rs"]
mod text;

/// The module name of every problem.
fn problems() -> Vec<String> {
    files::names_in("problems").into_iter().filter(|name| name.starts_with("lc")).collect()
}
