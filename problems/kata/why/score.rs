//! How near a version is to being right, judged from its answers alone.

use std::collections::HashMap;

use crate::kata::problem::{Case, Problem};
use crate::kata::value::Value;

/// What a wrong answer earns, where a right one earns 1 and a crash nothing.
const WRONG_TYPE: f64 = 0.15;
const FAR_OFF: f64 = 0.25;
const NEARLY_RIGHT: f64 = 0.55;
/// A true fix seldom breaks a case that passed. This is the cost of breaking them all.
const COST_OF_BREAKING: f64 = 0.4;
/// Where few cases passed, they may have passed by luck, and breaking them says less.
const ONE_PASS_BY_LUCK_IN: usize = 10;
const WORTH_OF_BREAKING_NONE: f64 = 0.08;
/// Any edit can end a crash by skipping the work, and a true one often only meets the next crash.
const WORTH_OF_A_LATER_CRASH: f64 = 0.3;
const COST_OF_ONE_ANSWER: f64 = 0.3;
const WEIGHT_OF_ORDER: f64 = 0.5;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Outcome {
    Right,
    Wrong(Value),
    Crash(Crash),
    /// It did not end, or it was not run.
    Unanswered,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Crash {
    pub kind: String,
    pub line: usize,
}

/// How the outcomes after an edit differ from those before it.
pub struct Effect {
    pub mended: usize,
    pub broken: usize,
    /// The crashes whose line no longer crashes.
    pub escaped: usize,
    /// The crashes that became other crashes, no higher up in the code.
    pub put_off: usize,
}

impl Outcome {
    pub fn of(problem: &Problem, case: &Case, answer: Value) -> Self {
        if problem.accepts(case, &answer) { Self::Right } else { Self::Wrong(answer) }
    }

    pub fn is_right(&self) -> bool {
        *self == Self::Right
    }

    pub fn answer<'a>(&'a self, case: &'a Case) -> Option<&'a Value> {
        match self {
            Self::Right => Some(&case.expected),
            Self::Wrong(answer) => Some(answer),
            Self::Crash(_) | Self::Unanswered => None,
        }
    }

    fn credit(&self, case: &Case) -> f64 {
        match self {
            Self::Right => 1.0,
            Self::Wrong(Value::Other(_)) => WRONG_TYPE,
            Self::Wrong(got) => FAR_OFF + (NEARLY_RIGHT - FAR_OFF) * likeness(got, &case.expected),
            Self::Crash(_) | Self::Unanswered => 0.0,
        }
    }
}

impl Effect {
    pub fn between(before: &[Outcome], after: &[Outcome]) -> Self {
        let mut effect = Self { mended: 0, broken: 0, escaped: 0, put_off: 0 };
        for (old, new) in before.iter().zip(after) {
            effect.mended += usize::from(!old.is_right() && new.is_right());
            effect.broken += usize::from(old.is_right() && !new.is_right());
            let Outcome::Crash(old) = old else { continue };
            let Outcome::Crash(new) = new else {
                effect.escaped += 1;
                continue;
            };
            // An edit that adds a line moves the same crash down by one.
            let is_elsewhere = !(old.line..=old.line + 1).contains(&new.line);
            let is_another = is_elsewhere || new.kind != old.kind;
            effect.escaped += usize::from(is_elsewhere);
            effect.put_off += usize::from(is_another && new.line >= old.line);
        }
        effect
    }
}

/// How much better the outcomes are after an edit.
pub fn gain(cases: &[&Case], before: &[Outcome], after: &[Outcome]) -> f64 {
    let effect = Effect::between(before, after);
    let mut gain = score(cases, after) - score(cases, before);
    gain += WORTH_OF_A_LATER_CRASH * effect.put_off as f64 / cases.len() as f64;
    if effect.broken == 0 {
        gain += WORTH_OF_BREAKING_NONE;
    } else {
        let passed = before.iter().filter(|outcome| outcome.is_right()).count();
        let by_luck = cases.len() / ONE_PASS_BY_LUCK_IN;
        gain -= COST_OF_BREAKING * effect.broken as f64 / (passed + by_luck) as f64;
    }
    if has_one_answer(cases, after) {
        gain -= COST_OF_ONE_ANSWER;
    }
    gain
}

pub fn has_one_answer(cases: &[&Case], outcomes: &[Outcome]) -> bool {
    let mut answers = cases.iter().zip(outcomes).map(|(case, outcome)| outcome.answer(case));
    let first = answers.next().flatten();
    first.is_some() && answers.all(|answer| answer == first)
}

fn score(cases: &[&Case], outcomes: &[Outcome]) -> f64 {
    let credit: f64 = cases.iter().zip(outcomes).map(|(case, outcome)| outcome.credit(case)).sum();
    let mut pairs = Vec::new();
    for (case, outcome) in cases.iter().zip(outcomes) {
        if let Some(answer) = outcome.answer(case) {
            pairs.push((answer, &case.expected));
        }
    }
    // Answers that rise and fall with the right ones may be one step from them, though all wrong.
    let forward = foretold(pairs.iter().copied());
    let backward = foretold(pairs.iter().map(|&(answer, expected)| (expected, answer)));
    (credit + WEIGHT_OF_ORDER * forward.min(backward) as f64) / cases.len() as f64
}

/// How many second values can be told from the first, by taking the commonest that goes with each.
fn foretold<'a>(pairs: impl Iterator<Item = (&'a Value, &'a Value)>) -> usize {
    let mut counts: HashMap<(&Value, &Value), usize> = HashMap::new();
    let mut commonest: HashMap<&Value, usize> = HashMap::new();
    for (first, second) in pairs {
        let count = counts.entry((first, second)).or_default();
        *count += 1;
        let most = commonest.entry(first).or_default();
        *most = (*most).max(*count);
    }
    commonest.values().sum()
}

/// From 0 to 1.
fn likeness(got: &Value, expected: &Value) -> f64 {
    match (got, expected) {
        (Value::Int(got), Value::Int(expected)) => 1.0 / got.abs_diff(*expected).max(1) as f64,
        (Value::List(got), Value::List(expected)) => overlap(got, expected),
        (Value::Text(got), Value::Text(expected)) => overlap(got.as_bytes(), expected.as_bytes()),
        _ => 0.0,
    }
}

/// The share of items that are in their place, and of those that are there at all.
fn overlap<T: PartialEq>(got: &[T], expected: &[T]) -> f64 {
    const MOST_COMPARED: usize = 50;
    let got = &got[..got.len().min(MOST_COMPARED)];
    let expected = &expected[..expected.len().min(MOST_COMPARED)];
    let in_place = got.iter().zip(expected).filter(|(one, other)| one == other).count();
    let present = expected.iter().filter(|item| got.contains(item)).count();
    (in_place + present) as f64 / (2 * got.len().max(expected.len()).max(1)) as f64
}
