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

pub struct Corpus {
    /// Small ones first and rising, so that the first failure is easy to read. Then the rest and
    /// falling, so that a slow attempt meets the time limit at once and not after many near misses.
    pub cases: Vec<Case>,
    pub small_count: usize,
}

impl Corpus {
    /// Every case. The literals in the attempt's `source` are tried as values.
    pub fn of(problem: &Problem, source: &str) -> Result<Self, String> {
        let (Self { mut cases, small_count }, mut large) =
            Self::small_and_large_rows(problem, source)?;
        let row_count = large.len();
        let known: HashSet<&Args> = cases.iter().map(|case| &case.args).collect();
        let mut seen = HashSet::new();
        for args in problem.large_inputs() {
            let is_row = large[..row_count].iter().any(|row| row.args == args);
            let is_repeat = problem.size(&args) <= LARGEST_COMPARED
                && (known.contains(&args) || !seen.insert(args.clone()));
            if !is_row && !is_repeat {
                large.push(problem.solve(args)?);
            }
        }
        large.sort_by_cached_key(|case| Reverse(problem.size(&case.args)));
        cases.append(&mut large);
        Ok(Self { cases, small_count })
    }

    /// The small cases alone.
    pub fn small(problem: &Problem, source: &str) -> Result<Self, String> {
        Ok(Self::small_and_large_rows(problem, source)?.0)
    }

    /// These cases, in this order.
    pub fn given(cases: Vec<Case>) -> Self {
        Self { small_count: cases.len(), cases }
    }

    fn small_and_large_rows(problem: &Problem, source: &str) -> Result<(Self, Vec<Case>), String> {
        // A problem with no rows is refused here.
        problem.example()?;
        let mut inputs = problem.small_inputs();
        let small_size =
            inputs.iter().map(|args| problem.size(args)).max().unwrap_or(DEFAULT_SMALL_SIZE);
        inputs.extend(literals::inputs(problem, source, &inputs));

        let (mut small, large_rows): (Vec<Case>, Vec<Case>) =
            problem.table()?.into_iter().partition(|row| problem.size(&row.args) <= small_size);
        let mut seen: HashSet<&Args> = HashSet::new();
        let rows = small.clone();
        seen.extend(rows.iter().map(|row| &row.args));
        let is_new: Vec<bool> = inputs.iter().map(|args| seen.insert(args)).collect();
        for (args, is_new) in inputs.into_iter().zip(is_new) {
            if is_new {
                small.push(problem.solve(args)?);
            }
        }
        small.sort_by_cached_key(|case| problem.size(&case.args));
        Ok((Self::given(small), large_rows))
    }
}

pub fn inputs(cases: &[Case]) -> Vec<&[Value]> {
    cases.iter().map(|case| case.args.as_slice()).collect()
}
