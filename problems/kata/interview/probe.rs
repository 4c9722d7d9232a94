//! Runs a Python attempt under one of the gauges of `probe.py`.

use std::fs;

use super::accepted::Accepted;
use crate::kata::judge::check::Measured;
use crate::kata::judge::python::Python;
use crate::kata::judge::runner::Runner;
use crate::kata::problem::Kind;
use crate::kata::value::{Args, Value};

/// `probe.py` says what each one counts.
pub enum Gauge {
    Reads,
    /// On these lines.
    Moves(Vec<usize>),
    Memory,
    Changes,
    SecondPass,
}

pub struct Reading {
    pub count: usize,
    /// The attempt's line that is to blame, where the gauge finds one.
    pub line: usize,
}

impl Gauge {
    fn described(&self) -> String {
        match self {
            Self::Reads => "Reads []".into(),
            Self::Moves(lines) => format!("Moves {lines:?}"),
            Self::Memory => "Memory []".into(),
            Self::Changes => "Changes []".into(),
            Self::SecondPass => "SecondPass []".into(),
        }
    }
}

/// A reading for each case, or for fewer if the attempt does not run under the gauge.
pub fn read(accepted: &Accepted, gauge: Gauge, cases: &[&Measured]) -> Vec<Reading> {
    let text = run(accepted, &gauge, cases).unwrap_or_default();
    text.lines().map_while(reading).collect()
}

fn run(accepted: &Accepted, gauge: &Gauge, cases: &[&Measured]) -> Option<String> {
    let scratch = accepted.harness.scratch;
    scratch.write("probe.py", include_str!("probe.py")).ok()?;
    scratch.write("gauge", gauge.described()).ok()?;
    scratch.write("readings", "").ok()?;
    let mut inputs: Vec<Args> = cases.iter().map(|case| case.case.args.clone()).collect();
    if accepted.problem.signature.kind == Kind::RoundTrip {
        for input in &mut inputs {
            input.insert(0, Value::Other("both".into()));
        }
    }
    let mut python = Python::new(accepted.harness, accepted.attempt).ok()?;
    python.tool = Some("probe");
    python.run_all(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>()).ok()?;
    fs::read_to_string(scratch.path.join("readings")).ok()
}

fn reading(line: &str) -> Option<Reading> {
    let (count, line) = line.split_once(' ')?;
    Some(Reading { count: count.parse().ok()?, line: line.parse().ok()? })
}
