//! Which key points an explanation made, and what several explanations add up to.

use super::event::Points;
use crate::kata::note::hearing::{Explanation, Hearing};
use crate::kata::note::spoken::KeyPoint;

/// A point is missed again and again if it was missed last time, and once more in this many.
const RECENT_EXPLANATIONS: usize = 3;

/// For each key point in turn. It is empty unless the note lists terms for them all.
pub fn hear<'a>(key_points: &[KeyPoint], text: &'a str) -> Vec<Hearing<'a>> {
    if key_points.iter().any(|point| point.terms.is_empty()) {
        return Vec::new();
    }
    let explanation = Explanation::new(text);
    key_points.iter().map(|point| explanation.hear(point.terms)).collect()
}

pub fn points_of(hearings: &[Hearing]) -> Points {
    let mut points = Points::default();
    for (number, hearing) in (1..).zip(hearings) {
        if hearing.is_heard() {
            points.heard.push(number);
        } else {
            points.missed.push(number);
        }
    }
    points
}

/// How the explanations of one problem have gone.
#[derive(Debug, PartialEq)]
pub struct Record<'a> {
    pub latest: &'a Points,
    /// How many points were heard when the last change came, if it was a gain.
    pub up_from: Option<usize>,
    pub often_missed: Vec<usize>,
}

impl<'a> Record<'a> {
    /// What was heard when the note had another number of points is left out.
    pub fn of(explanations: &'a [Points], point_count: usize) -> Option<Self> {
        let mut latest_first: Vec<&Points> = explanations.iter().rev().collect();
        latest_first.retain(|points| point_count > 0 && points.total() == point_count);
        let (&latest, earlier) = latest_first.split_first()?;

        let heard = latest.heard.len();
        let before = earlier.iter().map(|points| points.heard.len()).find(|&then| then != heard);
        let recent = &earlier[..earlier.len().min(RECENT_EXPLANATIONS - 1)];
        let mut often_missed = latest.missed.clone();
        often_missed.retain(|number| recent.iter().any(|points| points.missed.contains(number)));
        Some(Self { latest, up_from: before.filter(|&then| then < heard), often_missed })
    }
}
