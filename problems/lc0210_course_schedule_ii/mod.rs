//! # 210. Course Schedule II
//!
//! Take any course with no unmet prerequisite, again and again. Whatever is never taken waits on
//! a cycle.

#[path = "../../tests/cases/lc0210_course_schedule_ii.rs"]
mod cases;
mod inputs;
pub mod mistakes;
mod order;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::Directed;

type Input = (i32, Grid);

problem! {
    fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32>,
    limits: [amount(1..=2000), list(0..=2000 * 1999, edge([0..=1999, 0..=1999]))],
    requires: |courses: i32, pairs: Grid| {
        graphs::check("prerequisites", &pairs, 0..=courses - 1, Directed)
    },
    accepts: |courses, pairs, expected: Vec<i32>, got| order::check(&(courses, pairs), &expected, &got),
    symptom: |courses, pairs, got: Vec<i32>| order::symptom(&(courses, pairs), &got),
    time: "O(V + E)",
    oracle: try_every_order,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        reversed_edges: leetcode_example_1 => vec![1, 0];
        no_cycle_check: free_course_does_not_excuse_a_cycle => vec![2], spellings::NO_CYCLE_CHECK;
        isolated_courses_lost: leetcode_example_3 => "[]", spellings::ISOLATED;
        visited_means_cycle: leetcode_example_1 => "[]", spellings::VISITED;
    }
}

fn try_every_order(courses: i32, pairs: Grid) -> Vec<i32> {
    first_order_that_works(Vec::new(), &(courses, pairs)).unwrap_or_default()
}

/// Tries every permutation that starts with `start`.
fn first_order_that_works(start: Vec<i32>, input: &Input) -> Option<Vec<i32>> {
    let (courses, pairs) = input;
    if start.len() == *courses as usize {
        let place = |course: i32| start.iter().position(|&other| other == course);
        return pairs.iter().all(|pair| place(pair[1]) < place(pair[0])).then_some(start);
    }
    let mut unused = (0..*courses).filter(|course| !start.contains(course));
    unused.find_map(|course| first_order_that_works([&start[..], &[course]].concat(), input))
}
