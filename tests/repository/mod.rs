//! Tests of what the problems share, and of the repository as a whole.

mod drift;
mod folders;
mod form;
mod fsrs;
mod hearing;
mod input;
mod layers;
mod limits;
mod python;
mod rust_page;
mod shapes;
mod vocabulary;
mod wrapping;

use crate::checks::files::{has_python, in_repository, names_in, read};
use crate::checks::{Outcome, code, ensure, floor, notes, open_the_notes};
use crate::kata::author::checkout::Checkout;
use crate::kata::problem::Problem;

pub fn problems() -> &'static [Problem] {
    open_the_notes();
    *crate::PROBLEMS
}

pub fn problem(number: &str) -> &'static Problem {
    problems().iter().find(|problem| problem.number() == number).unwrap()
}

fn checkout() -> Checkout {
    Checkout::open(in_repository("")).unwrap()
}
