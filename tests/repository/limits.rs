//! Every argument of every shipped problem reaches its limits, and a limit cannot be misused.

use std::panic::catch_unwind;

use super::{floor, problem, problems};
use crate::checks::reach::{come_near_the_limits, ends_not_reached};
use crate::kata::inputs::limit::{Limit, any, int, list, text};
use crate::kata::problem::Problem;
use crate::kata::value::{Args, Value};

fn every_input(problem: &Problem) -> Vec<Args> {
    let mut inputs = problem.small_inputs();
    inputs.extend(problem.large_inputs());
    inputs.extend(problem.table().unwrap().into_iter().map(|row| row.args));
    inputs
}

#[test]
fn every_argument_of_every_shipped_problem_reaches_its_limits() {
    // A learner's own problem is only asked to come near its limits.
    let shipped: Vec<&Problem> =
        problems().iter().filter(|problem| floor::is_shipped(problem)).collect();
    assert!(shipped.len() >= 100);
    let mut missed = Vec::new();
    for problem in shipped {
        let inputs = every_input(problem);
        for end in ends_not_reached(problem, &Vec::from_iter(&inputs)) {
            missed.push(format!("{}: {end}", problem.number()));
        }
    }
    assert!(missed.is_empty(), "add inputs that reach these limits:\n{}", missed.join("\n"));
}

/// What the two checks say of a problem's inputs, once only some are kept.
struct Complaints {
    near: String,
    ends: String,
}

fn complaints(number: &str, is_kept: fn(&Args) -> bool) -> Complaints {
    let problem = problem(number);
    let inputs = every_input(problem);
    let kept: Vec<&Args> = inputs.iter().filter(|args| is_kept(args)).collect();
    Complaints {
        near: come_near_the_limits(problem, &kept).err().unwrap_or_default(),
        ends: ends_not_reached(problem, &kept).join("; "),
    }
}

#[test]
fn a_thin_matrix_is_caught() {
    // One row of 200 and one column of 200 are among those kept.
    let Complaints { near, ends } = complaints("64", |args| args[0].cells() <= 200);
    assert!(near.starts_with("the shorter side of grid may be 200"), "{near}");
    assert!(ends.starts_with("the shorter side of grid rises to"), "{ends}");
}

#[test]
fn a_thin_edge_list_is_caught() {
    let Complaints { near, ends } = complaints("207", |args| args[1].items().len() < 2000);
    assert!(near.starts_with("the length of prerequisites may be 5000"), "{near}");
    assert_eq!(ends, "the length of prerequisites rises to 1999, not to 5000");
}

#[test]
fn a_list_too_long_to_run_must_pass_a_hundred_thousand() {
    let Complaints { ends, .. } = complaints("210", |args| args[1].items().len() <= 100_000);
    assert!(ends.ends_with("not to 100001"), "{ends}");
}

#[test]
fn a_dependent_argument_is_held_to_both_ends() {
    let Complaints { near, ends } =
        complaints("215", |args| ![Value::Int(1), Value::Int(100_000)].contains(&args[1]));
    assert_eq!(near, "");
    assert!(ends.contains("k falls to 2, not to 1") && ends.contains("k rises to"), "{ends}");
}

#[test]
fn too_few_calls_are_caught() {
    let Complaints { near, .. } = complaints("211", |args| args[0].items().len() < 1000);
    assert!(near.starts_with("the number of calls may be 10000"), "{near}");
}

#[test]
fn a_limit_that_states_nothing_has_no_span() {
    assert!(any().spans("edges", &[]).is_empty());
}

fn panic_of(misuse: fn() -> Limit) -> &'static str {
    let panic = catch_unwind(misuse).err().expect("the misuse was allowed");
    panic.downcast_ref::<&str>().unwrap()
}

#[test]
fn a_misused_limit_names_the_misuse() {
    assert_eq!(panic_of(|| list(1..=9, int(0..=9)).square()), "`.square()` is only for `matrix`");
    assert_eq!(panic_of(|| int(0..=9).of("get", [])), "`.of()` is only for `calls`");
    assert!(panic_of(|| int(0..=9).distinct()).starts_with("`.distinct()`"));
    assert!(panic_of(|| text(1..=9, "ab").sorted()).starts_with("`.sorted()`"));
    assert!(panic_of(|| list(1..=9, int(0..=9)).or_point()).starts_with("`.or_point()`"));
    assert!(panic_of(|| int(0..=9).few_letters("ab")).starts_with("`.few_letters()`"));
}

#[test]
fn a_literal_is_tried_as_the_weight_of_an_edge() {
    let flights = problem("787");
    let inputs = flights.inputs_holding(&[4321, -4321], &flights.small_inputs());
    assert!(inputs.iter().any(|args| args[1].to_string().contains(",4321]")));
    assert!(inputs.iter().all(|args| flights.check_legal(args).is_ok()));
}

#[test]
fn a_product_needs_only_its_answers_to_fit() {
    let products = problem("238");
    let long_zeroed = format!("[{}0,0]", "30,".repeat(40));
    for (input, first_answer) in [("[30,30,30,30,30,30,30]", 729_000_000), (&long_zeroed, 0)] {
        let case = products.solve(products.read_input(input).unwrap()).unwrap();
        assert_eq!(case.expected.items()[0], Value::Int(first_answer));
        let trace = products.parts.trace.as_ref().unwrap()(&case.args);
        assert!(!trace.summary.is_empty());
    }
    let complaint = products.read_input("[30,30,30,30,30,30,30,30]").unwrap_err();
    assert!(complaint.contains("every answer must fit"), "{complaint}");
}

/// LeetCode's prose promises this too, so an attempt that leans on it must pass.
#[test]
fn no_generated_product_overflows_from_either_end() {
    let products = problem("238");
    let mut inputs = every_input(products);
    inputs.extend(products.inputs_holding(&[30, -30, 29], &[]));
    for args in inputs {
        let nums = args[0].items().iter().map(|num| num.as_int().unwrap() as i32);
        assert!(nums.clone().try_fold(1, i32::checked_mul).is_some(), "{}", args[0]);
        assert!(nums.rev().try_fold(1, i32::checked_mul).is_some(), "{}", args[0]);
    }
}
