//! The cases of one check, in the order in which they run.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::kata::problem::{Case, Problem};
use crate::kata::value::{Value, size};

/// What counts as small for a problem that generates no small inputs.
const DEFAULT_SMALL_SIZE: usize = 64;

pub struct Corpus {
    /// Small ones first and rising, so that the first failure is easy to read. Then the rest and
    /// falling, so that a slow attempt meets the time limit at once and not after many near misses.
    pub cases: Vec<Case>,
    pub small_count: usize,
    pub is_table_only: bool,
}

impl Corpus {
    pub fn of(problem: &Problem) -> Result<Self, String> {
        let mut cases = problem.table()?;
        let row_count = cases.len();
        let small = problem.small_inputs();
        let small_size = small.iter().map(|args| size(args)).max().unwrap_or(DEFAULT_SMALL_SIZE);
        let mut seen = HashSet::new();
        for args in small.into_iter().chain(problem.large_inputs()) {
            let is_row = cases[..row_count].iter().any(|row| row.args == args);
            if !is_row && (size(&args) > small_size || seen.insert(args.clone())) {
                cases.push(problem.solve(args)?);
            }
        }
        cases.sort_by_cached_key(|case| match size(&case.args) {
            small if small <= small_size => (small, Reverse(0)),
            large => (usize::MAX, Reverse(large)),
        });
        let small_count = cases.partition_point(|case| size(&case.args) <= small_size);
        Ok(Self { is_table_only: cases.len() == row_count, cases, small_count })
    }

    pub fn single(case: Case) -> Self {
        Self { cases: vec![case], small_count: 0, is_table_only: false }
    }
}

pub fn inputs(cases: &[Case]) -> Vec<&[Value]> {
    cases.iter().map(|case| case.args.as_slice()).collect()
}
