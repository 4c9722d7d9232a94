//! Demands of the statement that an answer alone does not show to be broken.

use super::attempt::Attempt;
use super::report::Report;
use super::runner::Fault;
use super::trial::Trial;
use crate::kata::problem::{Kind, Toolchain, Verdict};

pub fn broken(trial: &Trial, attempt: &Attempt, report: &Report) -> Option<Fault> {
    let (case, signature) = (report.case.as_ref()?, &trial.problem.signature);
    if !matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    } else if trial.runner.needs_its_memory(&case.args) {
        let [encode, decode] = [0, 1].map(|half| signature.methods[half].name);
        return Some(Fault::unplaced(format!(
            "The string must hold everything. Your {decode} works only in the process that ran \
             {encode}, so it relies on a global, a static or a class attribute."
        )));
    }
    let is_changed_in_python =
        signature.kind == Kind::InPlace && attempt.toolchain == Toolchain::Python;
    if !is_changed_in_python || report.got.as_ref() == Some(&case.expected) || report.got.is_none()
    {
        return None;
    }
    let method = signature.python_name(&signature.methods[0]);
    let (_, parameters) = attempt.source.split_once(&format!("def {method}("))?;
    let name = parameters.split(',').nth(1)?.split([':', ')', '=']).next()?.trim();
    let rebinds = |line: &str| {
        let after = line.trim_start().strip_prefix(name).map(str::trim_start);
        after.is_some_and(|after| after.starts_with('=') && !after.starts_with("=="))
    };
    let line = attempt.source.lines().position(rebinds).map(|at| at + 1);
    let is_unchanged = report.got.as_ref() == Some(&case.args[0]);
    // Walking a linked list rebinds its name as a matter of course.
    let message = match line.filter(|_| signature.output.item().is_some()) {
        Some(_) => format!(
            "`{name} = …` only rebinds the name, so the caller's {name} does not change. It must be \
             changed in place, as by `{name}[:] = …`; what you return is ignored."
        ),
        None if is_unchanged => format!(
            "{name} is as it was given. It must be changed in place; what you return is ignored."
        ),
        None => return None,
    };
    Some(Fault {
        message,
        lines: line.into_iter().filter(|_| signature.output.item().is_some()).collect(),
    })
}
