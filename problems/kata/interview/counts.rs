//! Finds time of a worse order that is too short for a clock: a scan where a search is asked for,
//! and a list that is used as a queue.

use super::accepted::Accepted;
use super::live_code::LiveCode;
use super::objection::Objection;
use super::probe::{self, Gauge};
use crate::kata::shape::GlueKind;

/// Two binary searches that read several values in each round stay below this.
const READS_PER_HALVING: f64 = 16.0;
/// A list counts as a slow queue if each step moves this share of the input's length.
const SHARE_MOVED: f64 = 1.0 / 32.0;
const LEAST_LENGTH: usize = 100;
/// A Rust queue is found in the syntax alone, so only where it is sure to get long.
const LEAST_TREE: usize = 1000;
const CASES_COUNTED: usize = 12;

pub fn objection(accepted: &Accepted) -> Option<Objection> {
    let degree = accepted.best_degree()?;
    if accepted.length(&accepted.largest(1).first()?.case.args) < LEAST_LENGTH {
        None
    } else if !accepted.is_python() {
        vector_as_a_queue(accepted)
    } else if degree == 0 {
        scan(accepted)
    } else {
        list_as_a_queue(accepted, degree)
    }
}

fn scan(accepted: &Accepted) -> Option<Objection> {
    let cases = accepted.largest(CASES_COUNTED);
    let readings = probe::read(accepted, Gauge::Reads, &cases);
    let (case, reading) = cases.iter().zip(readings).max_by_key(|(_, reading)| reading.count)?;
    let is_a_scan = reading.count as f64 > READS_PER_HALVING * (case.size as f64).log2();
    is_a_scan.then_some(Objection::Scan {
        reads: reading.count,
        length: case
            .case
            .args
            .iter()
            .filter(|arg| arg.as_list().is_some())
            .map(|arg| arg.cells())
            .sum(),
        best: accepted.problem.parts.standard.time?,
    })
}

fn list_as_a_queue(accepted: &Accepted, degree: i32) -> Option<Objection> {
    let code = LiveCode::of(&accepted.problem.signature, accepted.attempt);
    let mut lines = code.lines_with(&[".", "pop", "(", "0", ")"]);
    lines.extend(code.lines_with(&[".", "insert", "(", "0", ","]));
    if lines.is_empty() {
        return None;
    }
    let cases = accepted.largest(CASES_COUNTED);
    let readings = probe::read(accepted, Gauge::Moves(lines), &cases);
    for (case, reading) in cases.iter().zip(readings) {
        let length = accepted.length(&case.case.args) as f64;
        if reading.count as f64 > accepted.steps(case, degree) * length * SHARE_MOVED {
            let best = accepted.problem.parts.standard.time?;
            return Some(Objection::Queue { line: reading.line, moves: Some(reading.count), best });
        }
    }
    None
}

/// A `VecDeque` has no `push`, so what takes both that and `remove(0)` is a `Vec`.
fn vector_as_a_queue(accepted: &Accepted) -> Option<Objection> {
    let takes_a_tree = accepted.problem.signature.types[0].glue()?.kind == GlueKind::Tree;
    if !takes_a_tree || accepted.largest(1).first()?.size < LEAST_TREE {
        return None;
    }
    let code = LiveCode::of(&accepted.problem.signature, accepted.attempt);
    for at in code.places_of(&[".", "remove", "(", "0", ")"]) {
        if !code.places_of(&[code.before(at, 1), ".", "push", "("]).is_empty() {
            let best = accepted.problem.parts.standard.time?;
            return Some(Objection::Queue { line: code.line(at), moves: None, best });
        }
    }
    None
}
