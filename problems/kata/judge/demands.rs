//! Demands of the statement that an answer alone does not show to be broken.

use super::attempt::Attempt;
use super::dialect::Dialect;
use super::report::{Cause, Failure, Symptom};
use super::runner::{Fault, Runner};
use crate::kata::problem::{Kind, Signature, Toolchain};

pub fn broken(
    signature: &Signature,
    runner: &dyn Runner,
    attempt: &Attempt,
    failure: &Failure,
) -> Option<Fault> {
    // Where state leaks, the case is right alone, so it breaks nothing.
    if matches!(failure.cause, Cause::Leak(_)) {
        return None;
    }
    match (&signature.kind, &failure.symptom) {
        (Kind::RoundTrip, Symptom::Wrong(_) | Symptom::Crash(_) | Symptom::Abort(_)) => {
            kept_outside_the_string(signature, runner, failure)
        }
        (Kind::InPlace, Symptom::Wrong(got)) if attempt.toolchain == Toolchain::Python => {
            not_changed_in_place(signature, attempt, *got == failure.case.args[0])
        }
        _ => None,
    }
}

fn kept_outside_the_string(
    signature: &Signature,
    runner: &dyn Runner,
    failure: &Failure,
) -> Option<Fault> {
    if !runner.needs_its_memory(&failure.case.args) {
        return None;
    }
    let encode = signature.methods[0].name;
    let decode = signature.methods[1].name;
    Some(Fault::unplaced(format!(
        "The string must hold everything. Your {decode} works only in the process that ran \
         {encode}, so it relies on a global, a static or a class attribute."
    )))
}

fn not_changed_in_place(
    signature: &Signature,
    attempt: &Attempt,
    is_unchanged: bool,
) -> Option<Fault> {
    let method = Dialect::of(signature, attempt).method(&signature.methods[0]);
    let (_, parameters) = attempt.source.split_once(&format!("def {method}("))?;
    let name = parameters.split(',').nth(1)?.split([':', ')', '=']).next()?.trim();
    // Walking a linked list rebinds its name as a matter of course.
    let is_list = signature.output.item().is_some();
    if is_list && let Some(at) = attempt.source.lines().position(|line| rebinds(line, name)) {
        let message = format!(
            "`{name} = …` only rebinds the name, so the caller's {name} does not change. It must be \
             changed in place, as by `{name}[:] = …`; what you return is ignored."
        );
        Some(Fault { message, lines: vec![at + 1] })
    } else if is_unchanged {
        Some(Fault::unplaced(format!(
            "{name} is as it was given. It must be changed in place; what you return is ignored."
        )))
    } else {
        None
    }
}

fn rebinds(line: &str, name: &str) -> bool {
    let after = line.trim_start().strip_prefix(name).map(str::trim_start);
    after.is_some_and(|after| after.starts_with('=') && !after.starts_with("=="))
}
