//! Says what the wrong answers have in common, when no known mistake fits. It states only what
//! holds for every case that was run, and says "only" after failing to refute it.

use super::refute::survives;
use super::runner::{Run, Stop};
use super::trial::Trial;
use crate::kata::problem::{Case, Problem};
use crate::kata::text::{harmless, shorten};
use crate::kata::value::Value;

type Answered<'a> = (&'a Case, &'a Value);
/// Whether only the cases that pass a test fail.
type Only<'a> = &'a dyn Fn(&dyn Fn(&Case) -> bool) -> bool;
type ShapeTest = fn(usize, usize) -> bool;

const CHANCE: f64 = 0.001;

/// The narrowest first.
const SHAPES: [(&str, ShapeTest); 8] = [
    ("1×1 grids", |rows, cols| rows == 1 && cols == 1),
    ("single-row grids", |rows, _| rows == 1),
    ("single-column grids", |_, cols| cols == 1),
    ("grids of a single row or column", |rows, cols| rows == 1 || cols == 1),
    ("grids that are wider than tall", |rows, cols| cols > rows),
    ("grids that are taller than wide", |rows, cols| rows > cols),
    ("grids that are not square", |rows, cols| rows != cols),
    ("grids of at least two rows and two columns", |rows, cols| rows > 1 && cols > 1),
];

/// `shrunk` is the failing case on the screen, which no observation may contradict.
pub fn observations(trial: &Trial, run: &Run, shrunk: Answered) -> Vec<String> {
    let (Trial { problem, corpus, .. }, answers) = (trial, &run.answers);
    let answered = corpus.cases.iter().zip(answers);
    let (right, mut wrong): (Vec<Answered>, Vec<Answered>) =
        answered.partition(|(case, got)| problem.accepts(case, got));
    if answers.len() > 1 && answers.iter().all(|answer| *answer == answers[0]) {
        let mut found =
            vec![format!("It answers {} on every input.", shorten(&answers[0].to_string(), 40))];
        if has_scalar(shrunk.0, |scalar| matches!(scalar, Value::Char('0'..='9'))) {
            found.push(r#"The cells are characters: in Python, "1" is not equal to 1."#.into());
        }
        return found;
    }
    let which = if answers.len() == corpus.small_count { "small cases" } else { "cases run" };
    let mut found = vec![match &run.stop {
        // The cases before a crash are the smallest, so their count would make the fault look rare.
        Some(Stop::Crash(fault)) => {
            format!("On another input it crashes: {}", shorten(&harmless(&fault.message), 120))
        }
        _ => format!("Wrong on {} of the {} {which}.", wrong.len(), answers.len()),
    }];
    if wrong.iter().all(|(case, _)| case.args != shrunk.0.args) {
        wrong.push(shrunk);
    }
    let largest_small = corpus.cases[..corpus.small_count].last();
    let passes_small =
        largest_small.is_some_and(|small| problem.size(&shrunk.0.args) > problem.size(&small.args));
    let failing: Vec<&Case> = wrong.iter().map(|(case, _)| *case).collect();
    let only = |is_such: &dyn Fn(&Case) -> bool| {
        // Had the failures fallen by chance among the cases as large as they, would all be such?
        let least = failing.iter().map(|case| problem.size(&case.args)).min().unwrap_or(0);
        let peers: Vec<_> =
            right.iter().filter(|(case, _)| problem.size(&case.args) >= least).collect();
        let others = peers.iter().filter(|(case, _)| !is_such(case)).count();
        let share = 1.0 - others as f64 / (peers.len() + failing.len()) as f64;
        failing.iter().all(|case| is_such(case))
            && share.powi(failing.len() as i32) < CHANCE
            && survives(trial, &failing, is_such)
    };
    found.extend(by_scale(&wrong, passes_small, &only).or_else(|| by_input(&wrong, &only)));
    found.extend(by_answer(problem, &wrong));
    found
}

fn by_scale(wrong: &[Answered], passes_small: bool, only: Only) -> Option<String> {
    let magnitude = |case: &Case| case.expected.as_int().map(i64::unsigned_abs);
    let least = wrong.iter().filter_map(|(case, _)| magnitude(case)).min().unwrap_or(0);
    let opening = if passes_small { "Right on every small input, wrong" } else { "Wrong only" };
    if least >= 100 && only(&|case| magnitude(case) >= Some(least)) {
        Some(format!(
            "{opening} once sums are large: every case with an answer below {least} \
             passed. Look at bounds, sentinels and integer types."
        ))
    } else {
        passes_small.then(|| {
            format!(
                "{opening} on some larger ones. Look at array sizes, sentinels and integer types."
            )
        })
    }
}

fn by_input(wrong: &[Answered], explains: Only) -> Option<String> {
    let by_shape = SHAPES.iter().find(|(_, test)| {
        explains(&|case| shape(case).is_some_and(|(rows, cols)| test(rows, cols)))
    });
    let has_no_answer = |case: &Case| case.expected == Value::Int(0) || case.expected.cells() == 0;
    if let Some((shapes, _)) = by_shape {
        Some(format!("Only {shapes} fail."))
    } else if explains(&has_no_answer) {
        Some(format!("Only inputs whose answer is {} fail.", wrong.first()?.0.expected))
    } else {
        explains(&|case| has_scalar(case, |scalar| scalar.as_int().is_some_and(i64::is_negative)))
            .then(|| "Only inputs with a negative value fail.".into())
    }
}

fn by_answer(problem: &Problem, wrong: &[Answered]) -> Option<String> {
    if let Some((_, got)) = wrong.iter().find(|(_, got)| matches!(got, Value::Other(_))) {
        // The harness cuts a huge answer short, and it then reads as no value at all.
        let text = got.to_string();
        if text.len() > 1 << 20 {
            return Some("It can return an answer of some megabytes.".into());
        }
        let (shown, wanted) = (shorten(&text, 40), problem.signature.output.in_words());
        let is_number = shown.parse::<f64>().is_ok();
        let range = if is_number { " in the answer's range" } else { "" };
        return Some(format!("It can return {shown}, where {wanted}{range} is needed."));
    }
    let error = |(case, got): &Answered| {
        Some(i128::from(got.as_int()?) - i128::from(case.expected.as_int()?))
    };
    let errors: Vec<i128> = wrong.iter().map(error).collect::<Option<_>>()?;
    let [first, _, ..] = errors[..] else { return None };
    let direction = if first > 0 { "high" } else { "low" };
    if errors.iter().all(|&error| error == first) {
        return Some(format!("Every wrong answer is too {direction} by {}.", first.abs()));
    }
    let is_one_sided = errors.iter().all(|error| error.signum() == first.signum());
    is_one_sided.then(|| format!("Every wrong answer is too {direction}."))
}

/// The rows and columns of an input that is one rectangular grid.
fn shape(case: &Case) -> Option<(usize, usize)> {
    let [grid] = case.args.as_slice() else { return None };
    let rows = grid.as_rows()?;
    rows.iter().all(|row| row.len() == rows[0].len()).then_some((rows.len(), rows[0].len()))
}

fn has_scalar(case: &Case, is_wanted: fn(&Value) -> bool) -> bool {
    let mut found = false;
    for arg in &case.args {
        arg.each_scalar(&mut |scalar| found |= is_wanted(scalar));
    }
    found
}
