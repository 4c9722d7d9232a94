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

use crate::kata::prelude::*;

use graphs::Kind::Directed;

type Input = (i32, Grid);

problem! {
    fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32>,
    limits: [amount(1..=2000), any()],
    requires: |courses, pairs| inputs::constraints(&(courses, pairs)),
    accepts: |courses, pairs, expected: Vec<i32>, got| order::check(&(courses, pairs), &expected, &got),
    symptom: |courses, pairs, got: Vec<i32>| order::symptom(&(courses, pairs), &got),
    oracle: try_every_order,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: |courses, pairs| trace(&(courses, pairs));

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

fn trace((courses, pairs): &Input) -> Trace {
    let steps = order::take_ready_courses((0..*courses).collect(), pairs);
    let taken: Vec<i32> = steps.iter().map(|step| step[0]).collect();
    let stuck: Vec<i32> = (0..*courses).filter(|course| !taken.contains(course)).collect();
    let mut queue: Vec<i32> = (0..*courses).collect();
    let mut unmet = vec![0; queue.len()];
    let unlocks = graphs::neighbours(queue.len(), &graphs::reversed(pairs.clone()), Directed);
    pairs.iter().for_each(|pair| unmet[pair[0] as usize] += 1);
    queue.retain(|&course| unmet[course as usize] == 0);
    let mut table =
        Steps::new("Kahn's algorithm", &["take", "unlocks", "unmet, by course", "queue"]);
    table.add(&[&"", &"", &brief(&unmet), &brief(&queue)]);
    for (at, step) in steps.iter().enumerate() {
        let waiting = &unlocks[step[0] as usize];
        waiting.iter().for_each(|&course| unmet[course] -= 1);
        queue.extend(&step[1..]);
        table.add(&[&step[0], &brief(waiting), &brief(&unmet), &brief(&queue[at + 1..])]);
    }
    Trace {
        panels: vec![table.panel()],
        summary: match stuck.is_empty() {
            true => format!("Every course is taken: {}.", abridge(taken)),
            false => format!("Courses {} wait on a cycle, so the answer is [].", abridge(stuck)),
        },
    }
}
