//! Cuts a large input down to legal smaller ones. They keep its shape, and with that whatever made
//! it hard, where a fresh random input would often let a slow method finish early.

use std::ops::Range;

use super::accepted::Accepted;
use crate::kata::problem::Kind;
use crate::kata::shape::Type;
use crate::kata::value::{Args, Value};

pub struct Cut {
    pub args: Args,
    /// How many times shorter it is, in the argument that lost the most.
    pub factor: f64,
}

impl Cut {
    /// Whether no argument lost much more than was asked.
    pub fn is_even(&self, factor: usize) -> bool {
        self.factor < 1.25 * factor as f64
    }
}

/// Which part of an argument is kept.
#[derive(Clone, Copy)]
enum Keep {
    Front,
    Back,
    Ends,
    /// Items from all along it, so that a sorted input keeps its range of values.
    Spread,
    /// The items whose values are lowest: the edges among the first vertices, say.
    LowValues,
}

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Shrunk,
    Kept,
}

/// What the first argument keeps, and what the others keep.
const WAYS: [(Keep, Keep); 6] = [
    (Keep::Front, Keep::Front),
    (Keep::Spread, Keep::Spread),
    (Keep::Back, Keep::Back),
    (Keep::Ends, Keep::Ends),
    (Keep::Front, Keep::Back),
    (Keep::Back, Keep::Front),
];

/// The legal inputs that are about `factor` times shorter than `whole` in every direction.
pub fn cuts(accepted: &Accepted, whole: &[Value], factor: usize) -> Vec<Cut> {
    let cutter = Cutter { accepted, whole, factor };
    let collections = whole.iter().filter(|arg| arg.as_int().is_none()).count();
    let ways = match collections {
        // Later calls build on the earlier ones.
        _ if accepted.problem.signature.kind == Kind::Class => &WAYS[..1],
        0 | 1 => &WAYS[..4],
        _ => &WAYS,
    };
    // A number beside the collections is often a count or a capacity, so it shrinks with them if
    // any way makes that legal.
    for (ways, numbers) in [
        (ways, Numbers::Shrunk),
        (&[(Keep::LowValues, Keep::LowValues)], Numbers::Shrunk),
        (ways, Numbers::Kept),
    ] {
        let cuts = cutter.legal_cuts(ways, numbers);
        if !cuts.is_empty() {
            return cuts;
        }
    }
    Vec::new()
}

struct Cutter<'a> {
    accepted: &'a Accepted<'a>,
    whole: &'a [Value],
    factor: usize,
}

impl Cutter<'_> {
    fn legal_cuts(&self, ways: &[(Keep, Keep)], numbers: Numbers) -> Vec<Cut> {
        let mut cuts: Vec<Cut> = Vec::new();
        for &(first, others) in ways {
            if let Some(cut) = self.legal_cut(first, others, numbers)
                && cuts.iter().all(|known| known.args != cut.args)
            {
                cuts.push(cut);
            }
        }
        cuts
    }

    fn legal_cut(&self, first: Keep, others: Keep, numbers: Numbers) -> Option<Cut> {
        let problem = self.accepted.problem;
        let mut args = Vec::new();
        for at in 0..self.whole.len() {
            args.push(self.shortened(at, if at == 0 { first } else { others }));
        }
        if numbers == Numbers::Shrunk {
            args = self.with_smaller_numbers(args);
        }
        let args = problem.signature.fit(args).ok()?;
        problem.check_legal(&args).ok()?;
        Some(Cut { factor: self.factor_of(&args)?, args })
    }

    fn shortened(&self, at: usize, keep: Keep) -> Value {
        let problem = self.accepted.problem;
        let kind = problem.signature.types[at];
        let value = &self.whole[at];
        let shorter = self.along(kind, value, 0, keep);
        if problem.parts.limits.get(at).is_some_and(|limit| limit.is_matrix()) {
            return self.along(kind, &shorter, 1, keep);
        }
        shorter
    }

    fn along(&self, kind: Type, value: &Value, axis: usize, keep: Keep) -> Value {
        let Some(&length) = kind.axes(value).get(axis) else { return value.clone() };
        let kept = length.div_ceil(self.factor);
        let dropped: Range<usize> = match keep {
            Keep::Front => kept..length,
            Keep::Back => 0..length - kept,
            Keep::Ends => kept / 2..length - kept.div_ceil(2),
            Keep::Spread if kind.glue().is_none() => return self.thinned(value, axis),
            Keep::Spread => kept..length,
            Keep::LowValues => return self.with_low_values(value),
        };
        kind.cut(value, axis, dropped)
    }

    fn thinned(&self, value: &Value, axis: usize) -> Value {
        match value {
            Value::List(rows) if axis > 0 => {
                Value::List(rows.iter().map(|row| self.thinned(row, axis - 1)).collect())
            }
            Value::List(items) => Value::List(items.iter().step_by(self.factor).cloned().collect()),
            Value::Text(text) => Value::Text(text.chars().step_by(self.factor).collect()),
            other => other.clone(),
        }
    }

    fn with_low_values(&self, value: &Value) -> Value {
        let Some(items) = value.as_list() else { return value.clone() };
        let bound = self.smaller(items.iter().map(height).max().unwrap_or(0) + 1);
        Value::List(items.iter().filter(|item| height(item) < bound).cloned().collect())
    }

    fn with_smaller_numbers(&self, mut args: Args) -> Args {
        let mut numbers = args.as_mut_slice();
        if self.accepted.problem.signature.kind == Kind::Class {
            numbers = constructor_call(numbers);
        }
        for value in numbers {
            if let Value::Int(number) = value {
                *number = self.smaller(*number);
            }
        }
        args
    }

    fn smaller(&self, number: i64) -> i64 {
        number.signum() * number.unsigned_abs().div_ceil(self.factor as u64) as i64
    }

    /// `None` if some argument stayed too long, or if hardly anything is left of one.
    fn factor_of(&self, args: &[Value]) -> Option<f64> {
        let wanted = self.factor as f64;
        let mut factor = wanted;
        let lengths = self.accepted.lengths(args);
        for (whole, left) in self.accepted.lengths(self.whole).into_iter().zip(lengths) {
            if left > whole.div_ceil(self.factor) + 1 {
                return None;
            }
            factor = factor.max(whole as f64 / left.max(1) as f64);
        }
        (factor <= 2.0 * wanted * wanted).then_some(factor)
    }
}

/// A number itself, or the higher end of an edge.
fn height(item: &Value) -> i64 {
    let ends = item.items().iter().take(2).filter_map(Value::as_int);
    item.as_int().or(ends.max()).unwrap_or(0)
}

fn constructor_call(args: &mut [Value]) -> &mut [Value] {
    if let [Value::List(calls)] = args
        && let Some(Value::List(first)) = calls.first_mut()
    {
        return first;
    }
    &mut []
}
