//! Finds the first cell in which one of the learner's tables parts from the right one. A table is
//! compared only after it has equalled one of the trace's, on inputs that the attempt gets right.

use std::collections::HashSet;

use super::sieve::Sieve;
use super::{tool, whole};
use crate::kata::judge::corpus::inputs;
use crate::kata::judge::process::Harness;
use crate::kata::judge::python::Python;
use crate::kata::judge::runner::Runner;
use crate::kata::problem::Case;
use crate::kata::value::{self, Args, Data, Value};

const CASES_TRIED: usize = 150;
const CASES_COMPARED: usize = 24;
const FEWEST_MATCHES: usize = 4;

pub struct Departure {
    pub line: usize,
    /// Such as `dp[1][2]`.
    pub cell: String,
    pub theirs: String,
    pub right: String,
    /// What the trace calls the right table.
    pub meaning: String,
}

/// Its row, its column, its value, and the step and the line of its last write.
type Cell = (i32, i32, String, u32, u32);
/// Its name, whether it has one index, and its cells.
type Table = (String, bool, Vec<Cell>);

/// A way to lay one of their tables over one of ours.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pairing {
    theirs: String,
    ours: usize,
    offset: (i32, i32),
}

pub fn find(sieve: &Sieve) -> Result<Option<Departure>, String> {
    let Sieve { problem, harness, attempt, failing, .. } = *sieve;
    let Some(trace) = problem.parts.trace.as_ref().filter(|_| sieve.is_quick(failing)) else {
        return Ok(None);
    };
    let tried: Vec<Case> = sieve.sample(CASES_TRIED).into_iter().cloned().collect();
    let answers = Python::new(harness, attempt)?.run_all(&inputs(&tried))?.answers;
    let right =
        tried.iter().zip(&answers).rev().filter(|(case, answer)| problem.accepts(case, answer));
    let cases: Vec<&Case> =
        [failing].into_iter().chain(right.map(|(case, _)| case).take(CASES_COMPARED)).collect();

    let read = &|_: &[Value], text: &str| {
        value::parse(text).ok().and_then(|mut all| all.pop()).map_or(Value::Null, |one| one.1)
    };
    let whole: Vec<Args> = cases.iter().map(|case| whole(problem, case)).collect();
    let run = tool(Harness { read, ..harness }, attempt, "tables")?
        .run_all(&whole.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    let mut both = cases.iter().zip(&run.answers).map(|(case, answer)| {
        (<Vec<Table>>::from_value(answer).unwrap_or_default(), trace(&case.args).tables())
    });
    let Some((theirs, ours)) = both.next() else { return Ok(None) };
    let passing: Vec<_> = both.collect();

    let mut best: Option<(usize, Departure)> = None;
    for (name, is_flat, cells) in &theirs {
        let offsets =
            (-1..=if *is_flat { 3 } else { 1 }).flat_map(|r| (-1..=1).map(move |c| (r, c)));
        for pairing in offsets.flat_map(|offset| {
            (0..ours.len()).map(move |ours| Pairing { theirs: name.clone(), ours, offset })
        }) {
            let matches =
                passing.iter().filter(|(theirs, ours)| pairing.matches(theirs, ours)).count();
            let pairs = pairing.laid_over(cells, &ours);
            let first = pairs
                .iter()
                .filter(|(cell, right)| cell.2 != **right)
                .min_by_key(|(cell, _)| cell.3);
            if let Some(((row, col, value, _, line), right)) = first
                && matches >= FEWEST_MATCHES.max(passing.len() / 3)
                && best.as_ref().is_none_or(|(most, _)| matches > *most)
            {
                let cell = if *is_flat {
                    format!("{name}[{col}]")
                } else {
                    format!("{name}[{row}][{col}]")
                };
                let (theirs, right, meaning) =
                    (value.clone(), right.to_string(), ours[pairing.ours].0.clone());
                best = Some((
                    matches,
                    Departure { line: *line as usize, cell, theirs, right, meaning },
                ));
            }
        }
    }
    Ok(best.map(|(_, departure)| departure))
}

type Ours = [(String, Vec<Vec<String>>)];

impl Pairing {
    /// Each of their cells that lies over a number of ours, with that number.
    fn laid_over<'a>(&self, cells: &'a [Cell], ours: &'a Ours) -> Vec<(&'a Cell, &'a String)> {
        let under = |cell: &'a Cell| {
            let (row, col) = (
                usize::try_from(cell.0 + self.offset.0).ok()?,
                usize::try_from(cell.1 + self.offset.1).ok()?,
            );
            let right = ours.get(self.ours)?.1.get(row)?.get(col)?;
            right.parse::<i64>().is_ok().then_some((cell, right))
        };
        cells.iter().filter_map(under).collect()
    }

    /// Whether the two are equal, in enough different values that it cannot be luck.
    fn matches(&self, theirs: &[Table], ours: &Ours) -> bool {
        theirs.iter().filter(|table| table.0 == self.theirs).any(|(_, _, cells)| {
            let pairs = self.laid_over(cells, ours);
            let values: HashSet<_> = pairs.iter().map(|(_, right)| right).collect();
            pairs.len() >= 4
                && values.len() > 1
                && pairs.iter().all(|(cell, right)| cell.2 == **right)
        })
    }
}
