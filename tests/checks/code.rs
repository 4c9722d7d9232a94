//! Holds a problem's versions to its table and its oracle, and proves its mistakes wrong.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::summary::{self, Topic};
use super::{Outcome, ensure};
use crate::kata::note::{Block, Note};
use crate::kata::problem::{Case, Failure, Function, Gives, Mistake, Problem, picture};
use crate::kata::text::{shorten, wrap};
use crate::kata::value::{Args, Value};

pub fn row_passes(problem: &Problem, name: &str) -> Outcome {
    let case = problem.row(name)?;
    let objection = problem.objection(&case, &case.expected).unwrap_or_default();
    ensure!(objection.is_empty(), "row {name} expects a wrong answer: {objection}");
    versions_pass(problem, &case, name)
}

/// The floor asks a problem for its oracle and its limits.
pub fn agrees_with_the_oracle(problem: &Problem) -> Outcome {
    let Some(oracle) = &problem.parts.oracle else { return Ok(()) };
    let inputs = problem.small_inputs();
    ensure!(
        !inputs.is_empty(),
        "{} has no small inputs for its oracle: state its `limits`",
        problem.module
    );
    for args in inputs {
        is_legal(problem, &args)?;
        let failed = |why| format!("the oracle fails on {}: {why}", brief(problem, &args));
        let expected = problem.call(oracle, &args).map_err(failed)?;
        versions_pass(problem, &Case { args, expected }, "a generated input")?;
    }
    Ok(())
}

/// Whether the key gives the answers of the rows and of the oracle.
pub fn key_is_right(problem: &Problem) -> Result<(), String> {
    let mut known = problem.table()?;
    if let Some(oracle) = &problem.parts.oracle {
        for args in problem.small_inputs() {
            let expected = problem.call(oracle, &args).map_err(|why| why.to_string())?;
            known.push(Case { args, expected });
        }
    }
    let inputs = known.iter().map(|case| case.args.clone()).collect();
    for (case, solved) in known.iter().zip(problem.solve_each(inputs)) {
        let got = solved?.expected;
        ensure!(problem.accepts(case, &got), "{}", picture::of_case(problem, case, Some(&got)));
    }
    Ok(())
}

/// No oracle reaches this far, so this holds only that the inputs are legal and reach the limits,
/// and that the solution and the trace survive them. The answers are compared with the note's Python
/// in `tests/kata/attempts.rs`.
pub fn holds_at_full_size(problem: &Problem) -> Outcome {
    if !problem.has_inputs() {
        return Ok(());
    }
    let mut inputs = problem.large_inputs();
    ensure!(!inputs.is_empty(), "{} has no large inputs yet: state its `limits`", problem.module);
    let rows = problem.table()?;
    let all: Vec<&Args> = inputs.iter().chain(rows.iter().map(|row| &row.args)).collect();
    super::reach::come_near_the_limits(problem, &all)?;
    inputs.sort_by_cached_key(|args| problem.size(args));
    let largest = inputs.len() - 1;
    for (at, args) in inputs.into_iter().enumerate() {
        is_legal(problem, &args)?;
        let shown = brief(problem, &args[..]);
        let case = problem.solve(args).map_err(|why| format!("{why}\non {shown}"))?;
        let objection = problem.objection(&case, &case.expected).unwrap_or_default();
        ensure!(objection.is_empty(), "solution.rs fails {shown}: {objection}");
        if let Some(version) = &problem.parts.second_version {
            passes(problem, version, &case)
                .map_err(|shown| format!("the two versions differ\n\n{shown}"))?;
        }
        if let Some(trace) = problem.parts.trace.as_ref().filter(|_| at < 4 || at == largest) {
            let lines = trace(&case.args).draw(80).lines().count();
            ensure!(lines <= 100, "the trace of {shown} has {lines} lines; crop it");
        }
    }
    Ok(())
}

/// Passes only while the variant is wrong, in the recorded way, on its smallest witness.
pub fn mistake_fails(problem: &Problem, id: &str) -> Outcome {
    let mistake = problem.parts.mistakes.iter().find(|mistake| mistake.id == id).unwrap();
    let Mistake { witness, gives, variant, .. } = mistake;
    let case = problem.row(witness)?;
    let outcome = problem.call(variant, &case.args);
    let shown = shown(problem, &case, &outcome);
    let is_right = outcome.as_ref().is_ok_and(|got| problem.accepts(&case, got));
    ensure!(!is_right, "{id} no longer fails {witness}\n\n{shown}");
    let is_as_recorded = match (&outcome, gives) {
        (Ok(got), Gives::Answer(written)) => got.to_string() == problem.answer(written).to_string(),
        (Err(Failure::Panic(_)), Gives::Panics) => true,
        (Err(Failure::TooSlow), gives) => gives.runs_out_of_time(),
        _ => false,
    };
    let recorded = problem.outcome_of(mistake);
    ensure!(is_as_recorded, "{id} is recorded as giving {recorded} on {witness}\n\n{shown}");

    if problem.key().answers_small_inputs() {
        let size = problem.size(&case.args);
        let rising = small_inputs_by_size(problem).iter();
        let smaller = rising.take_while(|args| problem.size(args) < size).cloned().collect();
        for smaller in problem.solve_each(smaller) {
            passes(problem, variant, &smaller?)
                .map_err(|shown| format!("{id} has a smaller witness than {witness}\n\n{shown}"))?;
        }
    }

    summary::add(
        Topic::Mistakes,
        &format!("{}-{id}", problem.module),
        &in_a_line(problem, mistake, &case),
    );
    println!("\n{shown}\n");
    let note = Note::parse(problem.note());
    for block in
        note.mistakes().iter().filter(|noted| noted.id == id).flat_map(|noted| &noted.reason)
    {
        if let Block::Paragraph(reason) = block {
            println!("  {}", wrap(reason, 78).join("\n  "));
        }
    }
    Ok(())
}

/// Made once for all of a problem's mistakes.
fn small_inputs_by_size(problem: &Problem) -> &'static [Args] {
    static MADE: Mutex<BTreeMap<&str, &[Args]>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(problem.module).or_insert_with(|| {
        let mut inputs = problem.small_inputs();
        inputs.sort_by_cached_key(|args| problem.size(args));
        inputs.leak()
    })
}

fn in_a_line(problem: &Problem, mistake: &Mistake, witness: &Case) -> String {
    let widest = problem.parts.mistakes.iter().map(|other| other.id.len()).max().unwrap_or(0);
    let input = picture::described_input(problem, &witness.args);
    let outcome = match &mistake.gives {
        Gives::Answer(written) => format!("gives {}", briefly(&problem.answer(written))),
        Gives::Panics => "crashes".into(),
        Gives::TooSlow => "is too slow".into(),
        Gives::NeverEnds => "never ends".into(),
    };
    let right = briefly(&witness.expected);
    format!("mistake {:widest$}  on {input} {outcome}; right is {right}", mistake.id)
}

pub fn briefly(answer: &Value) -> String {
    shorten(&answer.to_string(), 60)
}

fn is_legal(problem: &Problem, args: &Args) -> Result<(), String> {
    let legal = problem.signature.fit(args.clone()).and_then(|args| problem.check_legal(&args));
    legal.map_err(|why| format!("a generated input is illegal: {why}"))
}

fn brief(problem: &Problem, args: &[Value]) -> String {
    match problem.size(args) {
        size @ 1000.. => format!("an input of size {size}"),
        _ => shorten(&problem.signature.write(args), 200),
    }
}

fn versions_pass(problem: &Problem, case: &Case, name: &str) -> Outcome {
    let second = problem.parts.second_version.iter().map(|version| ("the second version", version));
    for (file, version) in [("solution.rs", &problem.solution)].into_iter().chain(second) {
        passes(problem, version, case)
            .map_err(|shown| format!("{file} fails {name}\n\n{shown}"))?;
    }
    Ok(())
}

fn passes(problem: &Problem, version: &Function, case: &Case) -> Result<(), String> {
    match problem.call(version, &case.args) {
        Ok(got) if problem.accepts(case, &got) => Ok(()),
        outcome => Err(shown(problem, case, &outcome)),
    }
}

fn shown(problem: &Problem, case: &Case, outcome: &Result<Value, Failure>) -> String {
    match outcome {
        Ok(got) => picture::of_case(problem, case, Some(got)),
        Err(failure) => format!("{}\n  got       {failure}", picture::of_case(problem, case, None)),
    }
}
