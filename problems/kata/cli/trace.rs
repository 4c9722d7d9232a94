//! `kata trace`

use std::process::ExitCode;

use super::arguments::read_input;
use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::problem::picture;
use crate::kata::text::shorten;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let (name, input) = arguments.problem_and(usize::MAX)?;
    let (problem, screen) = (app.problem(name)?, &app.screen);
    let args =
        if input.is_empty() { problem.example()? } else { read_input(problem, &input.join(" "))? };
    let case = problem.solve(args)?;
    match &problem.trace {
        Some(trace) => screen.line(&trace(&case.args).draw(screen.renderer.columns)),
        None => screen.line(&format!(
            "{}\n\nThis problem has no table to draw yet.",
            picture::of_case(problem, &case, None)
        )),
    }

    let name_width = problem.mistakes.iter().map(|mistake| mistake.id.len()).max().unwrap_or(0);
    let mut wrong = Vec::new();
    for mistake in &problem.mistakes {
        let outcome = match mistake.variant.call(&case.args) {
            Ok(got) if problem.accepts(&case, &got) => continue,
            Ok(got) => format!("gives {}", shorten(&got.to_string(), 40)),
            Err(_) => "panics".into(),
        };
        wrong.push(format!("  {:name_width$}  {outcome}", mistake.id));
    }
    if !wrong.is_empty() {
        screen.styled(Style::Bold, "\nMistakes that go wrong on this input:");
        screen.line(&wrong.join("\n"));
    } else if !problem.mistakes.is_empty() {
        screen.line("\nNo known mistake goes wrong on this input.");
    }
    Ok(ExitCode::SUCCESS)
}
