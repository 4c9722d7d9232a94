//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::*;
use crate::kata::prelude::*;

type Version = fn(i32, Vec<Vec<i32>>) -> Vec<i32>;

/// A depth-first search with no cycle check lists every course, cycle or not.
pub const NO_CYCLE_CHECK: &[Version] = &[|courses, pairs| match right_order(courses, pairs) {
    order if order.is_empty() => (0..courses).collect(),
    order => order,
}];

pub const VISITED: &[Version] = &[
    |courses, pairs| the_other_way(courses, pairs, visited_means_cycle),
    marks_kept_until_the_next_start,
];

/// Searches from prerequisite to course, and reverses the result.
fn the_other_way(courses: i32, pairs: Grid, search: Version) -> Vec<i32> {
    let turned = pairs.iter().map(|pair| vec![pair[1], pair[0]]).collect();
    search(courses, turned).into_iter().rev().collect()
}

/// Reports a cycle when one search meets a course twice, as it does in a diamond. A course that an
/// earlier search finished is not searched again.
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
