//! An attempt that passed every case, and what its check left to look at.

use crate::kata::judge::Attempt;
use crate::kata::judge::check::Measured;
use crate::kata::judge::process::Harness;
use crate::kata::judge::runner::Runner;
use crate::kata::problem::{Kind, Problem, Toolchain};
use crate::kata::value::Value;

pub struct Accepted<'a> {
    pub problem: &'a Problem,
    pub attempt: &'a Attempt,
    pub runner: &'a dyn Runner,
    pub harness: Harness<'a>,
    /// Every case, with what it cost.
    pub cases: &'a [Measured],
}

impl Accepted<'_> {
    pub fn is_python(&self) -> bool {
        self.attempt.toolchain == Toolchain::Python
    }

    /// The power of the input's length that a whole case should take. A class makes n calls.
    pub fn best_degree(&self) -> Option<i32> {
        let degree = self.problem.parts.standard.time?.degree()? as i32;
        Some(if self.problem.signature.kind == Kind::Class { degree + 1 } else { degree })
    }

    /// The length of each argument: its items, its nodes, its longer side, or the amount that it is.
    pub fn lengths(&self, args: &[Value]) -> Vec<usize> {
        let mut lengths = Vec::new();
        for (at, arg) in args.iter().enumerate() {
            let limit = self.problem.parts.limits.get(at);
            let axes = self.problem.signature.types[at].axes(arg);
            lengths.push(match (arg, limit) {
                (Value::Int(_), Some(limit)) => limit.size(arg),
                (_, Some(limit)) if limit.is_matrix() => axes[0].max(axes[1]),
                _ => axes.first().copied().unwrap_or(1),
            });
        }
        lengths
    }

    /// The n of an order.
    pub fn length(&self, args: &[Value]) -> usize {
        self.lengths(args).into_iter().max().unwrap_or(0)
    }

    /// The steps that an answer of this degree may take on a case.
    pub fn steps(&self, case: &Measured, degree: i32) -> f64 {
        (self.length(&case.case.args) as f64).powi(degree).max(case.size as f64)
    }

    /// Up to `count` cases of the full size, or near it, the largest first.
    pub fn largest(&self, count: usize) -> Vec<&Measured> {
        let most = self.cases.iter().map(|case| case.size).max().unwrap_or(0);
        let mut cases: Vec<&Measured> =
            self.cases.iter().filter(|case| 10 * case.size >= 9 * most).collect();
        cases.sort_by_key(|case| most - case.size);
        cases.truncate(count);
        cases
    }
}
