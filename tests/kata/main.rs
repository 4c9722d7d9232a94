//! The `kata` command, end to end: `cargo test --release --features full --test kata`.

mod attempts;
mod cards;
mod checkout;
mod diagnosing;
mod elsewhere;
mod explaining;
mod faults;
mod filtering;
mod hearing;
mod helping;
mod interviewing;
mod judging;
mod keeping;
mod learner;
mod lessons;
mod limits;
mod loading;
mod log;
mod mending;
mod mocking;
mod note_code;
mod observing;
mod own_notes;
mod planning;
mod practice_crate;
mod practising;
mod reading;
mod recipe;
mod recording;
mod reviewing;
mod rewriting;
mod rust_hints;
mod shapes;
mod sheet;
mod terminal;
mod timing;

#[path = "../checks/copy.rs"]
mod copy;
#[path = "../checks/files.rs"]
mod files;
#[allow(dead_code)]
#[path = "../../problems/kata/note/key.rs"]
mod key;

/// The module name of every problem.
fn problems() -> Vec<String> {
    files::names_in("problems").into_iter().filter(|name| name.starts_with("lc")).collect()
}
