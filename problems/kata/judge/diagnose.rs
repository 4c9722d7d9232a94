//! Names a mistake only when the attempt behaves as that mistake does, on every case that was run.

use super::symmetry::Symmetry;
use crate::kata::problem::{Case, Failure, Function, Problem};
use crate::kata::value::Value;

/// On fewer failures than this, only a mistake's usual form is evidence enough.
const FAILURES_FOR_A_RESPELLING: usize = 3;
/// And on fewer than this outside the guard, a guard could excuse anything.
const FAILURES_FOR_A_GUARD: usize = 8;

/// A case, and the attempt's answer to it, or none for a crash.
pub type Observed<'a> = (&'a Case, Option<&'a Value>);

struct Evidence<'a> {
    problem: &'a Problem,
    /// The failures come first, as they rule out most candidates at once.
    observed: Vec<Observed<'a>>,
    failures: usize,
}

/// The ids of the mistakes that behave like the attempt.
pub fn likely_mistakes(
    problem: &Problem,
    source: &str,
    mut observed: Vec<Observed>,
) -> Vec<&'static str> {
    let Some(&(first_case, first)) = observed.first() else { return Vec::new() };
    // A stub such as `return inf` could pass for a mistake that always gives that. Only a `min`
    // or a `max` lets a real attempt's infinity through.
    let may_leak_infinity = first.is_some_and(|answer| is_huge(first_case, answer))
        && ["min(", "max("].iter().any(|call| source.contains(call));
    if observed.iter().all(|(_, answer)| *answer == first) && !may_leak_infinity {
        return Vec::new();
    }
    let is_right =
        |(case, answer): &Observed| answer.is_some_and(|answer| problem.accepts(case, answer));
    observed.sort_by_cached_key(is_right);
    let evidence =
        Evidence { problem, failures: observed.partition_point(|one| !is_right(one)), observed };
    let unguarded =
        evidence.observed[..evidence.failures].iter().filter(|(case, _)| !is_guardable(case));
    let may_be_guarded = unguarded.count() >= FAILURES_FOR_A_GUARD;
    let may_be_respelled = evidence.failures >= FAILURES_FOR_A_RESPELLING;

    let mistakes = &problem.parts.mistakes;
    let matching = |symmetries: &[Symmetry], is_guarded: bool| -> Vec<&'static str> {
        let fits =
            |form: &Function| symmetries.iter().any(|&turn| evidence.fits(form, turn, is_guarded));
        // Of two that are the same function here, the one whose usual form this is comes first.
        let (usual, others): (Vec<_>, Vec<_>) =
            mistakes.iter().partition(|mistake| fits(&mistake.variant));
        let respelled = others
            .into_iter()
            .filter(|mistake| may_be_respelled && mistake.spellings.iter().any(fits));
        usual.into_iter().chain(respelled).map(|mistake| mistake.id).collect()
    };
    let mut named = matching(&[Symmetry::None], false);
    if named.is_empty() && may_be_respelled {
        named = matching(&Symmetry::ALL[1..], false);
    }
    if named.is_empty() && may_be_guarded {
        named = matching(&Symmetry::ALL, true);
    }
    named
}

/// The listed mistakes that are too slow on this case, as the attempt was.
pub fn slow_mistakes(problem: &Problem, case: &Case) -> Vec<&'static str> {
    let mistakes = problem.parts.mistakes.iter();
    let slow = mistakes.filter(|mistake| mistake.gives.runs_out_of_time());
    slow.filter(|mistake| problem.call(&mistake.variant, &case.args) == Err(Failure::TooSlow))
        .map(|mistake| mistake.id)
        .collect()
}

impl Evidence<'_> {
    fn fits(&self, form: &Function, turn: Symmetry, is_guarded: bool) -> bool {
        let problem = self.problem;
        self.observed.iter().enumerate().all(|(at, &(case, answer))| {
            if is_guarded && at >= self.failures && is_guardable(case) {
                return true;
            }
            let args = turn.apply(&problem.signature.types, &case.args);
            let is_same_question = || {
                let args = problem
                    .signature
                    .fit(args.clone())
                    .ok()
                    .filter(|args| problem.check_legal(args).is_ok());
                args.and_then(|args| problem.solve(args).ok())
                    .is_some_and(|turned| problem.accepts(case, &turned.expected))
            };
            (turn == Symmetry::None || is_same_question())
                && match (answer, problem.call(form, &args)) {
                    (Some(ours), Ok(theirs)) => are_alike(problem, case, ours, &theirs),
                    (None, Err(Failure::Panic(_))) => true,
                    _ => false,
                }
        })
    }
}

/// Whether a line at the top could deal with the case: it is tiny or thin, or has no answer.
fn is_guardable(case: &Case) -> bool {
    let is_thin = |arg: &Value| match (arg, arg.as_rows()) {
        (_, Some(rows)) => rows.len() == 1 || rows[0].len() == 1,
        (Value::List(_) | Value::Text(_), _) => arg.cells() <= 2,
        _ => false,
    };
    // An interval beside a list of them is short in every case.
    let has_rows = |arg: &Value| {
        arg.as_list().is_some_and(|rows| rows.iter().all(|row| row.as_list().is_some()))
    };
    let sized = if has_rows(&case.args[0]) { &case.args[..1] } else { &case.args };
    sized.iter().any(is_thin) || matches!(case.expected, Value::Int(0 | -1))
}

fn are_alike(problem: &Problem, case: &Case, ours: &Value, theirs: &Value) -> bool {
    let is_nothing = |answer: &Value| matches!(answer.to_string().as_str(), "None" | "null");
    let is_mistyped = |answer: &Value| matches!(answer, Value::Other(_) | Value::Null);
    if is_mistyped(ours) && is_nothing(ours) && is_nothing(theirs)
        || problem.are_same(theirs, ours)
        || is_huge(case, ours) && is_huge(case, theirs)
    {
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
