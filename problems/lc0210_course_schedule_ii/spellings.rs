//! Other ways to write each mistake. Only the diagnosis uses them.

use std::collections::BTreeSet;

use super::mistakes::*;
use crate::kata::prelude::*;

type Version = fn(i32, Vec<Vec<i32>>) -> Vec<i32>;

/// A depth-first search with no cycle check lists every course, cycle or not.
pub const NO_CYCLE_CHECK: &[Version] = &[|courses, pairs| match right_order(courses, pairs) {
    order if order.is_empty() => (0..courses).collect(),
    order => order,
}];

pub const ISOLATED: &[Version] = &[
    |_, pairs| order_of_named_courses(&pairs),
    |courses, pairs| {
        if pairs.is_empty() { (0..courses).collect() } else { order_of_named_courses(&pairs) }
    },
    |courses, pairs| {
        if pairs.is_empty() {
            (0..courses).collect()
        } else {
            isolated_courses_lost(courses, pairs)
        }
    },
    |courses, pairs| {
        if pairs.is_empty() { Vec::new() } else { right_order(courses, pairs) }
    },
];

pub const VISITED: &[Version] = &[
    |courses, pairs| the_other_way(courses, pairs, visited_means_cycle),
    fresh_marks_for_each_start,
    |courses, pairs| the_other_way(courses, pairs, fresh_marks_for_each_start),
    marks_kept_until_the_next_start,
    |courses, pairs| the_other_way(courses, pairs, marks_kept_until_the_next_start),
    // The outer loop, too, takes a visited course for a cycle.
    |courses, pairs| if pairs.is_empty() { (0..courses).collect() } else { Vec::new() },
];

fn order_of_named_courses(pairs: &Grid) -> Vec<i32> {
    let named = Vec::from_iter(BTreeSet::from_iter(pairs.concat()));
    Some(kahn(named.clone(), pairs)).filter(|order| order.len() == named.len()).unwrap_or_default()
}

/// Searches from prerequisite to course, and reverses the result.
fn the_other_way(courses: i32, pairs: Grid, search: Version) -> Vec<i32> {
    let turned = pairs.iter().map(|pair| vec![pair[1], pair[0]]).collect();
    search(courses, turned).into_iter().rev().collect()
}

/// Reports a cycle when one search meets a course twice, as it does in a diamond.
fn fresh_marks_for_each_start(courses: i32, pairs: Grid) -> Vec<i32> {
    let needs = needs(courses, &pairs);
    for start in 0..needs.len() {
        let (mut visited, mut stack) = (vec![false; needs.len()], vec![start]);
        while let Some(course) = stack.pop() {
            if std::mem::replace(&mut visited[course], true) {
                return Vec::new();
            }
            stack.extend(&needs[course]);
        }
    }
    right_order(courses, pairs)
}

/// The same, but a course that an earlier search finished is not searched again.
fn marks_kept_until_the_next_start(courses: i32, pairs: Grid) -> Vec<i32> {
    let needs = needs(courses, &pairs);
    let mut reached_from = vec![None; needs.len()];
    for start in 0..needs.len() {
        let mut stack = vec![start];
        while let Some(course) = stack.pop() {
            match reached_from[course] {
                Some(earlier) if earlier == start => return Vec::new(),
                Some(_) => continue,
                None => reached_from[course] = Some(start),
            }
            stack.extend(&needs[course]);
        }
    }
    right_order(courses, pairs)
}
