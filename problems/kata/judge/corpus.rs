//! The cases of one check, in the order in which they run.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::literals;
use crate::kata::problem::{Case, Problem};
use crate::kata::value::{Args, Value};

/// What counts as small for a problem that generates no small inputs.
const DEFAULT_SMALL_SIZE: usize = 64;
/// Larger inputs are seldom repeated, and dear to remember.
const LARGEST_COMPARED: usize = 400;
const ALWAYS_KEPT: usize = 8;

pub struct Corpus {
    /// Small ones first and rising, so that the first failure is easy to read. Then the rest and
    /// falling, so that a slow attempt meets the time limit at once and not after many near misses.
    pub cases: Vec<Case>,
    pub small_count: usize,
    pub is_table_only: bool,
    /// How many cases thinning took out.
    pub left_out: usize,
}

impl Corpus {
    /// The literals in the attempt's `source` are tried as values.
    pub fn of(problem: &Problem, source: &str) -> Result<Self, String> {
        let rows = problem.table()?;
        if rows.is_empty() {
            problem.example()?;
        }
        let mut inputs = problem.small_inputs();
        let small_size =
            inputs.iter().map(|args| problem.size(args)).max().unwrap_or(DEFAULT_SMALL_SIZE);
        inputs.extend(literals::inputs(problem, source, &inputs));
        let is_small = |args: &Args| problem.size(args) <= small_size;
        let (mut small, mut large): (Vec<Case>, Vec<Case>) =
            rows.into_iter().partition(|row| is_small(&row.args));
        let mut seen: HashSet<Args> = small.iter().map(|row| row.args.clone()).collect();
        for args in inputs {
            if seen.insert(args.clone()) {
                small.push(problem.solve(args)?);
            }
        }
        let large_rows = large.len();
        for args in problem.large_inputs() {
            let is_row = large[..large_rows].iter().any(|row| row.args == args);
            if !is_row && (problem.size(&args) > LARGEST_COMPARED || seen.insert(args.clone())) {
                large.push(problem.solve(args)?);
            }
        }
        small.sort_by_cached_key(|case| problem.size(&case.args));
        large.sort_by_cached_key(|case| Reverse(problem.size(&case.args)));
        let small_count = small.len();
        small.append(&mut large);
        Ok(Self { cases: small, small_count, is_table_only: problem.is_table_only(), left_out: 0 })
    }

    /// The rows, the largest cases, and an even sample of `most` small and `most` other ones.
    pub fn thinned(self, problem: &Problem, most: usize) -> Result<Self, String> {
        let (rows, all, small) = (problem.table()?, self.cases.len(), self.small_count);
        let is_kept = |at: usize, case: &Case| {
            let (place, count) = if at < small { (at, small) } else { (at - small, all - small) };
            place % count.div_ceil(most) == 0
                || at >= small && place < ALWAYS_KEPT
                || rows.iter().any(|row| row.args == case.args)
        };
        let kept: Vec<_> =
            self.cases.into_iter().enumerate().filter(|(at, case)| is_kept(*at, case)).collect();
        let (small_count, left_out) =
            (kept.partition_point(|(at, _)| *at < small), all - kept.len());
        Ok(Self {
            cases: kept.into_iter().map(|(_, case)| case).collect(),
            small_count,
            left_out,
            ..self
        })
    }

    /// The table alone, in its order.
    pub fn table(problem: &Problem) -> Result<Self, String> {
        Ok(Self { cases: problem.table()?, small_count: 0, is_table_only: true, left_out: 0 })
    }

    pub fn single(case: Case) -> Self {
        Self { cases: vec![case], small_count: 0, is_table_only: false, left_out: 0 }
    }
}

pub fn inputs(cases: &[Case]) -> Vec<&[Value]> {
    cases.iter().map(|case| case.args.as_slice()).collect()
}
