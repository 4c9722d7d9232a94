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
        let mut gathered = Gathered::up_to_the_small_cases(problem, source)?;
        if problem.key().answers_large_inputs() {
            gathered.add_large_inputs(problem)?;
        }
        gathered.large.sort_by_cached_key(|case| Reverse(problem.size(&case.args)));
        let mut corpus = Self::given(gathered.small);
        corpus.cases.append(&mut gathered.large);
        Ok(corpus)
    }

    /// The small cases alone.
    pub fn small(problem: &Problem, source: &str) -> Result<Self, String> {
        Ok(Self::given(Gathered::up_to_the_small_cases(problem, source)?.small))
    }

    /// These cases, in this order.
    pub fn given(cases: Vec<Case>) -> Self {
        Self { small_count: cases.len(), cases }
    }
}

/// A corpus in the making.
struct Gathered {
    small: Vec<Case>,
    large: Vec<Case>,
    seen: HashSet<Args>,
}

impl Gathered {
    /// The rows of the table, and the small inputs.
    fn up_to_the_small_cases(problem: &Problem, source: &str) -> Result<Self, String> {
        // This refuses a problem with no rows.
        problem.example()?;
        if !problem.key().answers_small_inputs() {
            return Ok(Self { small: problem.table()?, large: Vec::new(), seen: HashSet::new() });
        }
        let mut inputs = problem.small_inputs();
        let small_size =
            inputs.iter().map(|args| problem.size(args)).max().unwrap_or(DEFAULT_SMALL_SIZE);
        inputs.extend(literals::inputs(problem, source, &inputs));

        let (mut small, large): (Vec<Case>, Vec<Case>) =
            problem.table()?.into_iter().partition(|row| problem.size(&row.args) <= small_size);
        let mut seen: HashSet<Args> = small.iter().map(|row| row.args.clone()).collect();
        inputs.retain(|args| seen.insert(args.clone()));
        for case in problem.solve_each(inputs) {
            small.push(case?);
        }
        small.sort_by_cached_key(|case| problem.size(&case.args));
        Ok(Self { small, large, seen })
    }

    fn add_large_inputs(&mut self, problem: &Problem) -> Result<(), String> {
        let mut inputs = Vec::new();
        for args in problem.large_inputs() {
            let is_row = self.large.iter().any(|row| row.args == args);
            let is_repeat =
                problem.size(&args) <= LARGEST_COMPARED && !self.seen.insert(args.clone());
            if !is_row && !is_repeat {
                inputs.push(args);
            }
        }
        for case in problem.solve_each(inputs) {
            self.large.push(case?);
        }
        Ok(())
    }
}

pub fn inputs(cases: &[Case]) -> Vec<&[Value]> {
    cases.iter().map(|case| case.args.as_slice()).collect()
}
