//! Makes a failing input smaller while it stays legal and still fails.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::kata::problem::Problem;
use crate::kata::value::{Args, Value, size};

const MAX_ROUNDS: usize = 60;
/// Each round starts a process, so candidates go in batches of about this many cells.
const BATCH_CELLS: usize = 100_000;
const TOTAL_CELLS: usize = 1_500_000;
/// Values are lowered one by one only in an input that a person would read.
const READABLE_CELLS: usize = 36;

/// `first_failing` runs a batch, and gives the index of a candidate that fails in the same way.
pub fn shrink(
    problem: &Problem,
    mut best: Args,
    first_failing: impl Fn(&[Args]) -> Result<Option<usize>, String>,
) -> Result<Args, String> {
    let mut cells_run = 0;
    let mut edits = edits_of(&best).into_iter();
    for _ in 0..MAX_ROUNDS {
        let bar = complexity(&best);
        let tried = edits.by_ref().take(BATCH_CELLS.div_ceil(bar.0.max(1)));
        let mut batch: Vec<Args> = tried.map(|edit| edit.apply(best.clone())).collect();
        batch.retain(|candidate| {
            complexity(candidate) < bar && problem.check_legal(candidate).is_ok()
        });
        let found = if batch.is_empty() { None } else { first_failing(&batch)? };
        // A run ends at its first failure.
        batch.truncate(found.map_or(batch.len(), |index| index + 1));
        cells_run += batch.iter().map(|candidate| size(candidate)).sum::<usize>();
        if let Some(index) = found {
            best = batch.swap_remove(index);
            edits = edits_of(&best).into_iter();
        }
        if edits.len() == 0 || cells_run > TOTAL_CELLS {
            break;
        }
    }
    Ok(best)
}

/// Size first, then how far the values are from zero or from the first letter.
fn complexity(args: &[Value]) -> (usize, u128) {
    let mut distance = 0;
    for arg in args {
        arg.each_scalar(&mut |scalar| {
            distance += match scalar {
                Value::Int(number) => number.unsigned_abs().into(),
                Value::Char(letter) => u128::from(*letter),
                Value::Text(text) => text.chars().map(u128::from).sum(),
                _ => 0,
            }
        });
    }
    (size(args), distance)
}

enum Edit {
    /// Removes some items of one argument, and some items of each item that is left.
    Cut { argument: usize, rows: Range<usize>, cols: Range<usize> },
    /// Lowers a run of scalars, counted through all the arguments.
    Lower { scalars: Range<usize>, by: fn(i64) -> i64 },
    /// Replaces numbers and letters by their rank, which closes the gaps in a graph's labels.
    Renumber,
}

fn edits_of(args: &[Value]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for parts in [2, 4, 8, 16, 32, 64] {
        for (argument, value) in args.iter().enumerate() {
            let (rows, cols) = extent(value);
            let mut cut = |rows, cols| edits.push(Edit::Cut { argument, rows, cols });
            pieces(rows, parts).for_each(|piece| cut(piece, 0..0));
            pieces(cols, parts).for_each(|piece| cut(0..0, piece));
            // A square or a triangle stays legal only if it loses a row and a column together.
            for piece in pieces(rows, parts).filter(|_| rows == cols) {
                cut(piece.clone(), piece);
            }
        }
    }
    edits.push(Edit::Renumber);
    let cells: usize = args.iter().map(Value::cells).sum();
    let singles = (0..cells).filter(|_| cells <= READABLE_CELLS).map(|at| at..at + 1);
    let runs: Vec<_> = std::iter::once(0..cells).chain(singles).collect();
    let lowerings: [fn(i64) -> i64; 7] = [
        |_| 0,
        i64::signum,
        |n| n / 10,
        |n| n / 2,
        |n| n - n / 8,
        |n| n - n / 64,
        |n| n - n.signum(),
    ];
    for by in lowerings {
        edits.extend(runs.iter().map(|run| Edit::Lower { scalars: run.clone(), by }));
    }
    edits
}

/// The length of a list or text, and of its longest item.
fn extent(value: &Value) -> (usize, usize) {
    match value {
        Value::List(items) => {
            (items.len(), items.iter().map(|item| extent(item).0).max().unwrap_or(0))
        }
        Value::Text(_) => (value.cells(), 0),
        _ => (0, 0),
    }
}

/// `0..length` in about `parts` pieces, or none if fewer parts already gave single items.
fn pieces(length: usize, parts: usize) -> impl Iterator<Item = Range<usize>> {
    let step = length.div_ceil(parts).max(1);
    let end = if parts > 2 && length <= parts / 2 { 0 } else { length };
    (0..end).step_by(step).rev().map(move |start| start..length.min(start + step))
}

impl Edit {
    fn apply(&self, mut args: Args) -> Args {
        match self {
            Self::Cut { argument, rows, cols } => {
                remove(&mut args[*argument], rows);
                if let Value::List(items) = &mut args[*argument] {
                    items.iter_mut().for_each(|item| remove(item, cols));
                }
            }
            Self::Lower { scalars, by } => {
                let mut at = 0;
                map_numbers(&mut args, &mut |number| {
                    at += 1;
                    if scalars.contains(&(at - 1)) { by(number) } else { number }
                });
            }
            Self::Renumber => {
                let mut used = BTreeSet::new();
                map_numbers(&mut args, &mut |number| {
                    used.insert(number);
                    number
                });
                let used = Vec::from_iter(used);
                map_numbers(&mut args, &mut |number| {
                    used.partition_point(|&other| other < number) as i64
                });
            }
        }
        args
    }
}

fn remove(value: &mut Value, range: &Range<usize>) {
    let mut at = 0;
    let mut is_kept = || {
        at += 1;
        !range.contains(&(at - 1))
    };
    match value {
        Value::List(items) => items.retain(|_| is_kept()),
        Value::Text(text) => text.retain(|_| is_kept()),
        _ => {}
    }
}

/// Maps every number. A letter counts from `a`, and a digit from `0`.
fn map_numbers(values: &mut [Value], map: &mut dyn FnMut(i64) -> i64) {
    fn map_letter(letter: char, map: &mut dyn FnMut(i64) -> i64) -> char {
        let first = if letter.is_ascii_digit() { '0' } else { 'a' };
        let mapped = first as i64 + map(letter as i64 - first as i64);
        u32::try_from(mapped).ok().and_then(char::from_u32).unwrap_or(letter)
    }
    for value in values {
        match value {
            Value::Int(number) => *number = map(*number),
            Value::Char(letter) => *letter = map_letter(*letter, map),
            Value::Text(text) => {
                *text = text.chars().map(|letter| map_letter(letter, map)).collect()
            }
            Value::List(items) => map_numbers(items, map),
            Value::Bool(_) | Value::Other(_) => {}
        }
    }
}
