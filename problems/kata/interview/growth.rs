//! Finds time of a worse order, by timing a slow case at three sizes.
//!
//! The time must outgrow the best order at both steps. An early exit or a cache that overflows
//! makes one jump, and a worse order makes two.

use std::cmp::Reverse;
use std::time::Duration;

use super::accepted::Accepted;
use super::cut::{Cut, cuts};
use super::objection::Objection;
use crate::kata::judge::check::Measured;
use crate::kata::problem::Kind;
use crate::kata::value::Value;

/// By how much the measured degree must pass the best one, at each step and over both. A factor of
/// n adds 1, and a logarithm about 0.15.
const EXCESS_AT_A_STEP: f64 = 0.4;
const EXCESS_OVER_BOTH: f64 = 0.65;
/// A shorter input cannot be cut twice and still show an order.
const LEAST_LENGTH: usize = 90;
/// From this length on, a step is 4 times and not 3.
const LONG: usize = 1000;
const MOST_CASES_CUT: usize = 8;
const MOST_CASES_TIMED: usize = 2;
const OTHER_CASES_AT_THE_BOTTOM: usize = 6;
/// One run that is this long is steady enough to clear an attempt.
const STEADY: Duration = Duration::from_millis(5);
/// One that is this long is steady enough not to be repeated.
const VERY_STEADY: Duration = Duration::from_millis(700);

pub fn objection(accepted: &Accepted) -> Option<Objection> {
    let degree = accepted.best_degree()?;
    // The reads of a Python search are counted instead.
    if degree == 0 && accepted.is_python() {
        return None;
    }
    let mut suspects: Vec<&Measured> = accepted.cases.iter().collect();
    suspects.retain(|case| {
        case.size >= LEAST_LENGTH && case.cost.call > plausible(accepted, case, degree)
    });
    suspects.sort_by_key(|case| Reverse(case.cost.call));
    let mut timed = 0;
    for whole in suspects.iter().take(MOST_CASES_CUT) {
        let Some(ladder) = Ladder::of(accepted, whole, degree) else { continue };
        if let Some(objection) = ladder.objection() {
            return Some(objection);
        }
        // A cut that lost too much, as that of a random graph does, can hide a worse order.
        if ladder.middle.iter().all(|cut| cut.is_even(ladder.step)) {
            timed += 1;
        }
        if timed == MOST_CASES_TIMED {
            break;
        }
    }
    None
}

/// The time within which a case needs no second look. Most good answers stay within it, and so cost
/// nothing more than their check.
fn plausible(accepted: &Accepted, case: &Measured, degree: i32) -> Duration {
    let steps = accepted.steps(case, degree);
    let nanos = if accepted.is_python() {
        // A slice in a loop is quadratic at the speed of C, so a linear bound is held closer.
        100_000.0 + steps * if degree == 1 { 700.0 } else { 1500.0 }
    } else if accepted.problem.signature.kind == Kind::RoundTrip {
        // Each item is printed, parsed and allocated again.
        20_000.0 + 600.0 * steps
    } else if degree > 0 {
        20_000.0 + 40.0 * steps
    } else {
        // Even a search must free each row of a grid that it is given.
        let items = case.case.args.iter().flat_map(Value::items);
        700.0 + 60.0 * items.filter(|item| item.as_list().is_some()).count() as f64
    };
    Duration::from_nanos(nanos as u64)
}

/// A case, and its cuts one step down.
struct Ladder<'a> {
    accepted: &'a Accepted<'a>,
    whole: &'a Measured,
    degree: i32,
    step: usize,
    middle: Vec<Cut>,
}

/// The slowest cut of one size.
struct Rung {
    factor: f64,
    time: Duration,
    /// The seconds that the whole case would take, if the time grew at the best order from here.
    foretold: f64,
}

impl<'a> Ladder<'a> {
    fn of(accepted: &'a Accepted, whole: &'a Measured, degree: i32) -> Option<Self> {
        let length = accepted.length(&whole.case.args);
        if length < LEAST_LENGTH {
            return None;
        }
        let step = if length < LONG { 3 } else { 4 };
        let middle = cuts(accepted, &whole.case.args, step);
        (!middle.is_empty()).then_some(Self { accepted, whole, degree, step, middle })
    }

    fn objection(&self) -> Option<Objection> {
        if self.whole.cost.call > STEADY && self.is_cleared_at_once() {
            return None;
        }
        let bottom = self.bottom();
        let mut inputs: Vec<&[Value]> = Vec::new();
        for cut in self.middle.iter().chain(&bottom) {
            inputs.push(&cut.args);
        }
        let cut_count = inputs.len();
        if self.whole.cost.call < VERY_STEADY {
            inputs.push(&self.whole.case.args);
        }
        let times = self.least_times(&inputs)?;
        let top = times.get(cut_count).copied().unwrap_or(self.whole.cost.call);
        let middle = self.slowest(&self.middle, &times)?;
        let bottom = self.slowest(&bottom, &times[self.middle.len()..])?;

        let seconds = top.as_secs_f64();
        let is_worse = top > plausible(self.accepted, self.whole, self.degree)
            && self.is_a_jump(middle.foretold, seconds)
            && self.is_a_jump(bottom.foretold, middle.foretold)
            && seconds > bottom.foretold * (self.step as f64).powf(2.0 * EXCESS_OVER_BOTH)
            && !bottom.time.is_zero();
        is_worse.then_some(Objection::Growth {
            input_factor: bottom.factor,
            time_factor: seconds / bottom.time.as_secs_f64(),
            best: self.accepted.problem.parts.standard.time?,
            is_per_call: self.accepted.problem.signature.calls.is_some(),
        })
    }

    /// The cuts two steps down. An order is that of the worst input of each size, so other slow
    /// cases are cut too, in case this one became easy on the way.
    fn bottom(&self) -> Vec<Cut> {
        let factor = self.step * self.step;
        let mut bottom = cuts(self.accepted, &self.whole.case.args, factor);
        if bottom.is_empty() {
            return bottom;
        }
        let mut others = self.accepted.largest(usize::MAX);
        others.retain(|other| !std::ptr::eq(*other, self.whole));
        others.sort_by_key(|other| Reverse(other.cost.call));
        for other in others.iter().take(OTHER_CASES_AT_THE_BOTTOM) {
            let cuts = cuts(self.accepted, &other.case.args, factor);
            bottom.extend(cuts.into_iter().find(|cut| cut.is_even(factor)));
        }
        bottom
    }

    /// Whether one run of one cut accounts for the time of the whole, as it does for a good answer
    /// with a large constant.
    fn is_cleared_at_once(&self) -> bool {
        let cut = &self.middle[0];
        let Ok(run) = self.accepted.runner.run_all(&[&cut.args]) else { return true };
        let Some(cost) = run.costs.first() else { return true };
        !self.is_a_jump(self.rung(cut, cost.call).foretold, self.whole.cost.call.as_secs_f64())
    }

    /// The inputs take turns, so that a busy moment falls on all of them, and each one's quickest
    /// run counts.
    fn least_times(&self, inputs: &[&[Value]]) -> Option<Vec<Duration>> {
        let rounds = match self.whole.cost.call {
            time if time < STEADY => 9,
            time if time < VERY_STEADY => 3,
            _ => 2,
        };
        let run = self.accepted.runner.run_all(&inputs.repeat(rounds)).ok()?;
        if run.costs.len() < rounds * inputs.len() {
            return None;
        }
        let mut least = vec![Duration::MAX; inputs.len()];
        for (turn, cost) in run.costs.iter().enumerate() {
            let at = turn % inputs.len();
            least[at] = least[at].min(cost.call);
        }
        Some(least)
    }

    fn slowest(&self, cuts: &[Cut], times: &[Duration]) -> Option<Rung> {
        let rungs = cuts.iter().zip(times).map(|(cut, &time)| self.rung(cut, time));
        rungs.max_by(|one, other| one.foretold.total_cmp(&other.foretold))
    }

    fn rung(&self, cut: &Cut, time: Duration) -> Rung {
        let foretold = time.as_secs_f64() * cut.factor.powi(self.degree);
        Rung { factor: cut.factor, time, foretold }
    }

    fn is_a_jump(&self, lower: f64, upper: f64) -> bool {
        upper > lower * (self.step as f64).powf(EXCESS_AT_A_STEP)
    }
}
