//! Names a mistake only when the attempt answered every case as that mistake does.

use crate::kata::problem::{Case, Function, Problem};
use crate::kata::value::Value;

/// The ids of the mistakes that behave like these answers to the first of these cases.
pub fn likely_mistakes(
    problem: &Problem,
    source: &str,
    cases: &[Case],
    answers: &[Value],
) -> Vec<&'static str> {
    // A stub such as `return inf` could pass for a mistake that always gives that. Only a `min`
    // or a `max` lets a real attempt's infinity through.
    let may_leak_infinity = is_huge(&cases[0], &answers[0])
        && ["min(", "max("].iter().any(|call| source.contains(call));
    if answers.iter().all(|answer| *answer == answers[0]) && !may_leak_infinity {
        return Vec::new();
    }
    let mut answered: Vec<_> = cases.iter().zip(answers).collect();
    // The wrong answers rule out most spellings at once.
    answered.sort_by_cached_key(|(case, answer)| problem.accepts(case, answer));
    let behaves_alike = |spelling: &Function| {
        answered.iter().all(|(case, answer)| {
            problem
                .call(spelling, &case.args)
                .is_ok_and(|theirs| are_alike(problem, case, answer, &theirs))
        })
    };
    // Of two that are the same function here, the one whose usual form this is comes first.
    let (usual, others): (Vec<_>, Vec<_>) =
        problem.parts.mistakes.iter().partition(|mistake| behaves_alike(&mistake.variant));
    let respelled =
        others.into_iter().filter(|mistake| mistake.spellings.iter().any(behaves_alike));
    usual.into_iter().chain(respelled).map(|mistake| mistake.id).collect()
}

fn are_alike(problem: &Problem, case: &Case, ours: &Value, theirs: &Value) -> bool {
    if problem.are_same(ours, theirs) || is_huge(case, ours) && is_huge(case, theirs) {
        return true;
    }
    match (problem.accepts(case, ours), problem.accepts(case, theirs)) {
        (true, true) => true,
        (false, false) => {
            let symptom = problem.symptom(&case.args, ours);
            symptom.is_some() && symptom == problem.symptom(&case.args, theirs)
        }
        _ => false,
    }
}

/// Whether an answer is some stand-in for infinity. Learners pick many, so all count as one.
fn is_huge(case: &Case, answer: &Value) -> bool {
    let number = match answer {
        Value::Int(number) => *number as f64,
        Value::Float(number) => *number,
        Value::Other(text) => text.parse().unwrap_or(0.0),
        _ => 0.0,
    };
    let expected = case.expected.as_int().unwrap_or(0) as f64;
    number.abs() >= 50_000.0 + 10.0 * expected.abs()
}
