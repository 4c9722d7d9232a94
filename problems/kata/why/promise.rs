//! Chooses the edits that are worth going on from.

use std::collections::HashMap;

use super::edit::Edit;
use super::score::{Effect, Outcome, gain};
use super::versions::Tried;
use crate::kata::problem::Case;

/// How many versions of one wave get a closer look.
const MOST_KEPT: usize = 20;
/// Versions with the same outcomes may differ once another bug is mended, so this many go on.
const MOST_ALIKE: usize = 2;
const COST_OF_A_RANK: f64 = 0.04;
/// Deleting code changes many answers at once, and is seldom the first of several fixes.
const COST_OF_DELETING_A_LINE: f64 = 0.05;
const WORTH_OF_A_REASON: f64 = 0.3;
const COST_OF_AN_IDLE_REASON: f64 = 0.15;

/// Counts the versions that have had the same outcomes.
#[derive(Default)]
pub struct Alike(HashMap<Vec<Outcome>, usize>);

impl Alike {
    /// Counts one more, and says whether it is among the first few.
    pub fn admits(&mut self, outcomes: &[Outcome]) -> bool {
        let count = self.0.entry(outcomes.to_vec()).or_default();
        *count += 1;
        *count <= MOST_ALIKE
    }

    pub fn shut_out(&mut self, outcomes: &[Outcome]) {
        self.0.insert(outcomes.to_vec(), MOST_ALIKE);
    }
}

/// How likely an edit is to be one of the true fixes, from its kind and from what it changed.
pub fn promise(edit: &Edit, cases: &[&Case], before: &[Outcome], after: &[Outcome]) -> f64 {
    let mut promise = gain(cases, before, after) - COST_OF_A_RANK * f64::from(edit.rank);
    let effect = Effect::between(before, after);
    if edit.reason.is_some() {
        let is_borne_out = effect.escaped + effect.mended > 0;
        promise += if is_borne_out { WORTH_OF_A_REASON } else { -COST_OF_AN_IDLE_REASON };
    }
    promise - COST_OF_DELETING_A_LINE * edit.old.len().saturating_sub(edit.new.len()) as f64
}

/// The numbers of the best few versions that change some outcome.
pub fn most_promising(
    edits: &[Edit],
    cases: &[&Case],
    before: &[Outcome],
    probed: Vec<Tried>,
) -> Vec<usize> {
    let mut alike = Alike::default();
    alike.shut_out(before);
    let mut ranked = Vec::new();
    for Tried { number, outcomes } in probed {
        let edit = &edits[number];
        if alike.admits(&outcomes) || edit.reason.is_some() && outcomes != before {
            ranked.push((promise(edit, cases, before, &outcomes), number));
        }
    }
    ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    ranked.into_iter().take(MOST_KEPT).map(|(_, number)| number).collect()
}
