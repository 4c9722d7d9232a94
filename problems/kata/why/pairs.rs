//! Two edits made as one, for two bugs that hide each other: neither fix shows any gain alone.

use super::edit::Edit;
use super::promise::promise;
use super::score::Outcome;
use super::versions::Tried;
use crate::kata::judge::Attempt;
use crate::kata::problem::{Case, Toolchain};
use crate::kata::value::Value;

/// How many edits are paired with each other.
const PYTHON_EDITS: usize = 60;
const RUST_EDITS: usize = 13;
/// Above that of any single edit, since one half of a pair that seems to help is often idle.
const RANK_OF_A_PAIR: i32 = 9;

/// The pairs among the most promising edits that do not make the attempt crash or loop more.
pub fn pairs(
    attempt: &Attempt,
    edits: &[Edit],
    cases: &[&Case],
    before: &[Outcome],
    probed: &[Tried],
) -> Vec<Edit> {
    let mut harmless = Vec::new();
    for Tried { number, outcomes } in probed {
        let edit = &edits[*number];
        if answer_count(outcomes) >= answer_count(before) && edit.reason.is_none() {
            harmless.push((promise(edit, cases, before, outcomes), edit));
        }
    }
    harmless.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    harmless.truncate(match attempt.toolchain {
        Toolchain::Python => PYTHON_EDITS,
        Toolchain::Rust => RUST_EDITS,
    });

    let lines: Vec<&str> = attempt.source.split('\n').collect();
    let mut pairs = Vec::new();
    for (at, (_, later)) in harmless.iter().enumerate() {
        for (_, earlier) in &harmless[..at] {
            pairs.extend(joined(earlier, later, &lines).or_else(|| joined(later, earlier, &lines)));
        }
    }
    pairs
}

fn answer_count(outcomes: &[Outcome]) -> usize {
    let answers = outcomes.iter().filter(|outcome| match outcome {
        Outcome::Right => true,
        Outcome::Wrong(answer) => !matches!(answer, Value::Other(_)),
        Outcome::Crash(_) | Outcome::Unanswered => false,
    });
    answers.count()
}

/// There is none unless `upper` ends before `lower` starts.
fn joined(upper: &Edit, lower: &Edit, lines: &[&str]) -> Option<Edit> {
    let between = lines.get(upper.old.end..lower.old.start)?;
    let mut new = upper.new.clone();
    new.extend(between.iter().map(|line| line.to_string()));
    new.extend_from_slice(&lower.new);
    Some(Edit {
        rank: RANK_OF_A_PAIR,
        lines: [&upper.lines[..], &lower.lines].concat(),
        old: upper.old.start..lower.old.end,
        new,
        ..Edit::default()
    })
}
