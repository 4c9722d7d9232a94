//! Says what the wrong answers have in common, when no known mistake fits. It states only what
//! holds for every case that was run.

use super::corpus::Corpus;
use super::runner::{Run, Stop};
use crate::kata::problem::{Case, Problem};
use crate::kata::text::{harmless, shorten};
use crate::kata::value::Value;

/// A case, and the attempt's answer to it.
type Answered<'a> = (&'a Case, &'a Value);

/// The harness cuts a longer answer short, and it then reads as no value at all.
const HUGE_ANSWER_BYTES: usize = 1 << 20;

/// `shown` is the failing case on the screen, which no observation may contradict.
pub fn observations(problem: &Problem, corpus: &Corpus, run: &Run, shown: Answered) -> Vec<String> {
    let (shown_case, _) = shown;
    if let [first, _, ..] = &run.answers[..]
        && run.answers.iter().all(|answer| answer == first)
    {
        return of_a_constant(first, shown_case);
    }
    let answered = corpus.cases.iter().zip(&run.answers);
    let mut wrong: Vec<Answered> =
        answered.filter(|(case, got)| !problem.accepts(case, got)).collect();
    let mut found = vec![how_often(corpus, run, wrong.len())];

    if passes_every_small_case(problem, corpus, run, shown_case) {
        found.push(
            "Right on every small input, wrong on some larger ones. Look at array sizes, \
             sentinels and integer types."
                .into(),
        );
    }
    if wrong.iter().all(|(case, _)| case.args != shown_case.args) {
        wrong.push(shown);
    }
    if let Some(pattern) = wrong_type(problem, &wrong).or_else(|| direction_of_error(&wrong)) {
        found.push(pattern);
    }
    found
}

fn of_a_constant(answer: &Value, case: &Case) -> Vec<String> {
    let mut found =
        vec![format!("It answers {} on every input.", shorten(&answer.to_string(), 40))];
    let mut has_digit = false;
    for arg in &case.args {
        arg.each_scalar(&mut |scalar| has_digit |= matches!(scalar, Value::Char('0'..='9')));
    }
    if has_digit {
        found.push(r#"The cells are characters: in Python, "1" is not equal to 1."#.into());
    }
    found
}

fn how_often(corpus: &Corpus, run: &Run, wrong_count: usize) -> String {
    // The cases before a crash are the smallest, so their count would make the fault look rare.
    if let Some(Stop::Crash(fault)) = &run.stop {
        return format!("On another input it crashes: {}", shorten(&harmless(&fault.message), 120));
    }
    let run_count = run.answers.len();
    let which = if run_count == corpus.small_count { "small cases" } else { "cases run" };
    format!("Wrong on {wrong_count} of the {run_count} {which}.")
}

fn passes_every_small_case(problem: &Problem, corpus: &Corpus, run: &Run, shown: &Case) -> bool {
    let Some(largest) = corpus.cases[..corpus.small_count].last() else { return false };
    run.answers.len() > corpus.small_count
        && problem.size(&shown.args) > problem.size(&largest.args)
}

fn wrong_type(problem: &Problem, wrong: &[Answered]) -> Option<String> {
    let (_, got) = wrong.iter().find(|(_, got)| matches!(got, Value::Other(_)))?;
    let text = got.to_string();
    if text.len() > HUGE_ANSWER_BYTES {
        return Some("It can return an answer of some megabytes.".into());
    }
    let shown = shorten(&text, 40);
    let wanted = problem.signature.output.in_words();
    let range = if shown.parse::<f64>().is_ok() { " in the answer's range" } else { "" };
    Some(format!("It can return {shown}, where {wanted}{range} is needed."))
}

fn direction_of_error(wrong: &[Answered]) -> Option<String> {
    let mut errors = Vec::new();
    for (case, got) in wrong {
        errors.push(i128::from(got.as_int()?) - i128::from(case.expected.as_int()?));
    }
    let [first, _, ..] = errors[..] else { return None };
    let direction = if first > 0 { "high" } else { "low" };
    if errors.iter().all(|&error| error == first) {
        Some(format!("Every wrong answer seen is too {direction} by {}.", first.abs()))
    } else if errors.iter().all(|error| error.signum() == first.signum()) {
        Some(format!("Every wrong answer seen is too {direction}."))
    } else {
        None
    }
}
