//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::visited_means_cycle;
use crate::kata::prelude::*;

pub const VISITED: &[fn(i32, Grid) -> bool] = &[
    |courses, pairs| visited_means_cycle(courses, graphs::reversed(pairs)),
    fresh_marks_for_each_start,
];

/// Reports a cycle when one search meets a course twice, as it does in a diamond.
fn fresh_marks_for_each_start(courses: i32, pairs: Grid) -> bool {
    let needs = graphs::neighbours(courses as usize, &pairs, graphs::Kind::Directed);
    (0..needs.len()).all(|start| {
        let (mut visited, mut stack) = (vec![false; needs.len()], vec![start]);
        while let Some(course) = stack.pop() {
            if std::mem::replace(&mut visited[course], true) {
                return false;
            }
            stack.extend(&needs[course]);
        }
        true
    })
}
