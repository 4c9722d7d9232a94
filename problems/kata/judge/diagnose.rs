//! Names a mistake only when the attempt behaves as that mistake does, on every case that was run.

use super::symmetry::Symmetry;
use crate::kata::problem::{Case, Failure, Function, Kind, Problem};
use crate::kata::value::{Args, Value};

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

/// The cases on which an attempt may differ from a mistake, and still be said to make it.
#[derive(Clone, Copy, PartialEq)]
enum Excused {
    None,
    /// Those that it gets right, and that a line at the top could deal with.
    Guarded,
}

/// The ids of the mistakes that behave like the attempt.
pub fn likely_mistakes(
    problem: &Problem,
    source: &str,
    mut observed: Vec<Observed>,
) -> Vec<&'static str> {
    if is_a_stub(source, &observed) || does_nothing_for_no_clear_reason(problem, source, &observed)
    {
        return Vec::new();
    }
    observed.sort_by_cached_key(|one| is_right(problem, one));
    let failures = observed.partition_point(|one| !is_right(problem, one));
    let unguarded = observed[..failures].iter().filter(|(case, _)| !is_guardable(case)).count();
    let evidence = Evidence { problem, observed, failures };

    let mut named = evidence.matching(&[Symmetry::None], Excused::None);
    if named.is_empty() && failures >= FAILURES_FOR_A_RESPELLING {
        named = evidence.matching(&Symmetry::ALL[1..], Excused::None);
    }
    if named.is_empty() && unguarded >= FAILURES_FOR_A_GUARD {
        named = evidence.matching(&Symmetry::ALL, Excused::Guarded);
    }
    named
}

/// The listed mistakes that are too slow on this case, as the attempt was.
pub fn slow_mistakes(problem: &Problem, case: &Case) -> Vec<&'static str> {
    let mut slow = Vec::new();
    for mistake in &problem.parts.mistakes {
        if mistake.gives.runs_out_of_time()
            && problem.call(&mistake.variant, &case.args) == Err(Failure::TooSlow)
        {
            slow.push(mistake.id);
        }
    }
    slow
}

/// A stub such as `return inf` could pass for a mistake that always gives that.
fn is_a_stub(source: &str, observed: &[Observed]) -> bool {
    let Some(&(first_case, first)) = observed.first() else { return true };
    // Only a `min` or a `max` lets a real attempt's infinity through.
    let may_leak_infinity = first.is_some_and(|answer| is_huge(first_case, answer))
        && (source.contains("min(") || source.contains("max("));
    observed.iter().all(|(_, answer)| *answer == first) && !may_leak_infinity
}

/// Many slips leave an input as it was. Only code that assigns to a parameter shows which it made.
fn does_nothing_for_no_clear_reason(
    problem: &Problem,
    source: &str,
    observed: &[Observed],
) -> bool {
    problem.signature.kind == Kind::InPlace
        && observed.iter().all(|(case, answer)| *answer == case.args.first())
        && !assigns_to_a_parameter(source)
}

fn assigns_to_a_parameter(source: &str) -> bool {
    let headers = source.lines().filter(|line| line.contains("def ") || line.contains("fn "));
    let mut words = headers.flat_map(|line| line.split(['(', ')', ',', ':', ' ']));
    words.any(|word| !word.is_empty() && source.replace(" =", "=").contains(&format!(" {word}=")))
}

fn is_right(problem: &Problem, (case, answer): &Observed) -> bool {
    answer.is_some_and(|answer| problem.accepts(case, answer))
}

impl Evidence<'_> {
    /// Of two mistakes that are the same function here, the one whose usual form fits comes first.
    fn matching(&self, symmetries: &[Symmetry], excused: Excused) -> Vec<&'static str> {
        let mut usual = Vec::new();
        let mut respelled = Vec::new();
        for mistake in &self.problem.parts.mistakes {
            if self.fits_somehow(&mistake.variant, symmetries, excused) {
                usual.push(mistake.id);
            } else if self.failures >= FAILURES_FOR_A_RESPELLING
                && mistake.spellings.iter().any(|form| self.fits_somehow(form, symmetries, excused))
            {
                respelled.push(mistake.id);
            }
        }
        usual.append(&mut respelled);
        usual
    }

    fn fits_somehow(&self, form: &Function, symmetries: &[Symmetry], excused: Excused) -> bool {
        symmetries.iter().any(|&symmetry| self.fits(form, symmetry, excused))
    }

    fn fits(&self, form: &Function, symmetry: Symmetry, excused: Excused) -> bool {
        let problem = self.problem;
        let mut compared = Vec::new();
        let mut turned_inputs = Vec::new();
        for (at, &(case, answer)) in self.observed.iter().enumerate() {
            if excused == Excused::Guarded && at >= self.failures && is_guardable(case) {
                continue;
            }
            let Some(args) = turned(problem, case, symmetry) else { return false };
            let is_alike = match (answer, problem.call(form, &args)) {
                (Some(ours), Ok(theirs)) => are_alike(problem, case, ours, &theirs),
                (None, Err(Failure::Panic(_))) => true,
                _ => false,
            };
            if !is_alike {
                return false;
            }
            compared.push(case);
            turned_inputs.push(args);
        }
        // A symmetry counts only if it leaves every case with the same answer.
        symmetry == Symmetry::None
            || problem.solve_each(turned_inputs).zip(compared).all(|(turned, case)| {
                turned.is_ok_and(|turned| problem.accepts(case, &turned.expected))
            })
    }
}

/// The case's input turned round, if that is legal.
fn turned(problem: &Problem, case: &Case, symmetry: Symmetry) -> Option<Args> {
    if symmetry == Symmetry::None {
        return Some(case.args.clone());
    }
    let args = problem.signature.fit(symmetry.apply(&problem.signature.types, &case.args)).ok()?;
    problem.check_legal(&args).is_ok().then_some(args)
}

/// Whether a line at the top could deal with the case: it is tiny or thin, or has no answer.
fn is_guardable(case: &Case) -> bool {
    // An interval beside a list of them is short in every case.
    let has_rows =
        case.args[0].as_list().is_some_and(|rows| rows.iter().all(|row| row.as_list().is_some()));
    let sized = if has_rows { &case.args[..1] } else { &case.args };
    sized.iter().any(is_thin) || matches!(case.expected, Value::Int(0 | -1))
}

fn is_thin(arg: &Value) -> bool {
    match arg.as_rows() {
        Some(rows) => rows.len() == 1 || rows[0].len() == 1,
        None => matches!(arg, Value::List(_) | Value::Text(_)) && arg.cells() <= 2,
    }
}

fn are_alike(problem: &Problem, case: &Case, ours: &Value, theirs: &Value) -> bool {
    if is_nothing(ours) && is_nothing(theirs)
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

/// Python's `None`, or Rust's.
fn is_nothing(answer: &Value) -> bool {
    match answer {
        Value::Other(text) => text == "None" || text == "null",
        other => *other == Value::Null,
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
