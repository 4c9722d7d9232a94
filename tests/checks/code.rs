//! Holds a problem's versions to its table and its oracle, and proves its mistakes wrong.

use super::{Outcome, ensure, read};
use crate::kata::note::{Block, Note};
use crate::kata::problem::{Case, Function, Mistake, Problem, picture};
use crate::kata::text::wrap;
use crate::kata::value::size;

pub fn row_passes(problem: &Problem, name: &str) -> Outcome {
    versions_pass(problem, &problem.row(name)?, name)
}

pub fn every_row_is_legal(problem: &Problem) -> Outcome {
    for (name, case) in problem.rows.names.iter().zip(problem.table()?) {
        let objection = problem.objection(&case, &case.expected).unwrap_or_default();
        ensure!(objection.is_empty(), "row {name} expects a wrong answer: {objection}");
    }
    Ok(())
}

pub fn versions_agree_with_the_oracle(problem: &Problem) -> Outcome {
    let inputs = problem.small_inputs();
    ensure!(
        problem.oracle.is_none() || !inputs.is_empty(),
        "{} has an oracle but no inputs for it: add `small_inputs` to its problem!",
        problem.module
    );
    for args in inputs {
        problem.check_legal(&args).map_err(|why| format!("a small input is illegal: {why}"))?;
        let expected = problem.oracle.as_ref().unwrap_or(&problem.solution).call(&args)?;
        versions_pass(problem, &Case { args, expected }, "a generated input")?;
    }
    Ok(())
}

pub fn versions_agree_at_full_size(problem: &Problem) -> Outcome {
    for args in problem.large_inputs() {
        problem.check_legal(&args).map_err(|why| format!("a large input is illegal: {why}"))?;
        let expected = problem.full_table.as_ref().unwrap_or(&problem.solution).call(&args)?;
        passes(problem, &problem.solution, &Case { args, expected })
            .map_err(|shown| format!("solution.rs fails a large input\n\n{shown}"))?;
    }
    Ok(())
}

/// Passes only while the variant is wrong, in the recorded way, on its smallest witness.
pub fn mistake_fails(problem: &Problem, id: &str) -> Outcome {
    let unlisted = || format!("{id} is not registered: add `mistakes: MISTAKES` to problem!");
    let mistake = problem.mistakes.iter().find(|mistake| mistake.id == id).ok_or_else(unlisted)?;
    let Mistake { witness, gives, variant, .. } = mistake;
    let case = problem.row(witness)?;
    let got = variant.call(&case.args)?;
    let shown = picture::of_case(problem, &case, Some(&got));
    ensure!(!problem.accepts(&case, &got), "{id} no longer fails {witness}\n\n{shown}");
    ensure!(got == *gives, "{id} is recorded as giving {gives} on {witness}\n\n{shown}");

    for args in problem.small_inputs().into_iter().filter(|args| size(args) < size(&case.args)) {
        passes(problem, variant, &problem.solve(args)?)
            .map_err(|shown| format!("{id} has a smaller witness than {witness}\n\n{shown}"))?;
    }

    println!("{id} fails {witness}\n\n{shown}\n");
    let note = Note::parse(problem.note);
    for block in
        note.mistakes().iter().filter(|noted| noted.id == id).flat_map(|noted| &noted.reason)
    {
        if let Block::Paragraph(reason) = block {
            println!("  {}", wrap(reason, 78).join("\n  "));
        }
    }
    Ok(())
}

/// The functions that `mistakes.rs` exports.
pub fn written_mistakes(problem: &Problem) -> Vec<String> {
    let source = read(format!("problems/{}/mistakes.rs", problem.module));
    let names = source.lines().filter_map(|line| line.strip_prefix("pub fn ")?.split('(').next());
    names.map(String::from).collect()
}

fn versions_pass(problem: &Problem, case: &Case, name: &str) -> Outcome {
    let full_table = problem.full_table.iter().map(|version| ("full_table.rs", version));
    for (file, version) in [("solution.rs", &problem.solution)].into_iter().chain(full_table) {
        passes(problem, version, case)
            .map_err(|shown| format!("{file} fails {name}\n\n{shown}"))?;
    }
    Ok(())
}

fn passes(problem: &Problem, version: &Function, case: &Case) -> Result<(), String> {
    match version.call(&case.args) {
        Ok(got) if problem.accepts(case, &got) => Ok(()),
        Ok(got) => Err(picture::of_case(problem, case, Some(&got))),
        Err(panic) => {
            Err(format!("{}\n  got       {panic}", picture::of_case(problem, case, None)))
        }
    }
}
