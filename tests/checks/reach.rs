//! Holds a problem's cases to its limits. `requires` drops inputs silently, and a long random one
//! is seldom legal, so nothing else would notice if they fell short.

use crate::kata::inputs::span::{Measure, Span};
use crate::kata::problem::Problem;
use crate::kata::value::{Args, Value};

/// A size that may be larger than this is too large to run.
const LARGEST_RUN: i64 = 200_000;
/// Such a size must pass this one instead, and with it 2¹⁶.
const LARGE_ENOUGH: i64 = 100_000;

/// What every problem is held to: each argument comes within half of its largest size.
pub fn come_near_the_limits(problem: &Problem, inputs: &[&Args]) -> Result<(), String> {
    let names = problem.signature.names();
    for (at, limit) in problem.parts.limits.iter().enumerate() {
        for span in limit.own_spans(&names[at], &argument(inputs, at)) {
            let most = span.most.unwrap_or(0);
            if span.measure == Measure::Size && 2 * most < wanted(&span) {
                return Err(format!(
                    "{} may be {}, but is at most {most} in every input: add `adjust` so that \
                     long ones meet `requires`, or add `large_inputs`",
                    span.what, span.high
                ));
            }
        }
    }
    Ok(())
}

/// What the shipped problems are held to: each end of each size and range that no input reaches.
pub fn ends_not_reached(problem: &Problem, inputs: &[&Args]) -> Vec<String> {
    let mut missed = Vec::new();
    for (at, name) in problem.signature.names().iter().enumerate() {
        let spans = match problem.parts.limits.get(at) {
            Some(limit) => limit.spans(name, &argument(inputs, at)),
            None => Vec::new(),
        };
        if spans.is_empty() {
            missed.push(format!("{name} has no stated size or range"));
        }
        for span in spans {
            let Some((least, most)) = span.least.zip(span.most) else {
                missed.push(format!("{} is in no input", span.what));
                continue;
            };
            if least > span.low {
                missed.push(format!("{} falls to {least}, not to {}", span.what, span.low));
            }
            if most < wanted(&span) {
                missed.push(format!("{} rises to {most}, not to {}", span.what, wanted(&span)));
            }
        }
    }
    missed
}

fn wanted(span: &Span) -> i64 {
    let is_too_large = span.measure == Measure::Size && span.high > LARGEST_RUN;
    if is_too_large { LARGE_ENOUGH + 1 } else { span.high }
}

fn argument<'a>(inputs: &[&'a Args], at: usize) -> Vec<&'a Value> {
    inputs.iter().map(|args| &args[at]).collect()
}
