//! `kata trace`

use std::process::ExitCode;

use super::arguments::read_input;
use super::looks::Shown;
use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::note::{CRASHES, Note};
use crate::kata::problem::{Failure, Problem, picture};
use crate::kata::text::shorten;
use crate::kata::value::Args;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let (name, input) = arguments.problem_and(usize::MAX)?;
    let problem = app.problem(name)?;
    let screen = &app.screen;
    let args = if input.is_empty() {
        default_input(problem)?
    } else {
        read_input(problem, &input.join(" "))?
    };
    let case = problem.solve(args)?;
    let shown = if problem.parts.trace.is_some() { Shown::Method } else { Shown::Clue };
    app.record_look(problem, shown);
    match &problem.parts.trace {
        Some(trace) => screen.line(&trace(&case.args).draw(screen.renderer.columns)),
        None => screen.line(&format!(
            "{}\n\nThis problem has no drawing yet.",
            picture::of_case(problem, &case, None)
        )),
    }

    let name_width =
        problem.parts.mistakes.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0);
    let mut wrong = Vec::new();
    for mistake in &problem.parts.mistakes {
        let outcome = match problem.call(&mistake.variant, &case.args) {
            Ok(got) if problem.accepts(&case, &got) => continue,
            Ok(got) => format!("gives {}", shorten(&got.to_string(), 40)),
            Err(Failure::Panic(_)) => CRASHES.into(),
            Err(Failure::TooSlow) => "is too slow".into(),
        };
        wrong.push(format!("  {:name_width$}  {outcome}", mistake.id));
    }
    if !wrong.is_empty() {
        screen.styled(Style::Bold, "\nMistakes that go wrong on this input:");
        screen.line(&wrong.join("\n"));
    } else if !problem.parts.mistakes.is_empty() {
        screen.line("\nNo known mistake goes wrong on this input.");
    }
    Ok(ExitCode::SUCCESS)
}

/// The input of the note's worked example, which was chosen to show the idea. A note that is
/// still a draft has none that can be read, so the table's first row stands in.
fn default_input(problem: &Problem) -> Result<Args, String> {
    match Note::parse(problem.note()).example_input().map(|input| problem.read_input(input)) {
        Some(Ok(args)) => Ok(args),
        _ => problem.example(),
    }
}
