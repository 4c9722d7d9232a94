//! Wrong versions of LC 210. The note gives the reason for each.

use std::collections::BTreeSet;

/// Reads `[a, b]` as "a, then b".
pub fn reversed_edges(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let edges = prerequisites.iter().map(|pair| vec![pair[1], pair[0]]); // Wrong: b comes first.
    right_order(num_courses, edges.collect())
}

/// Returns whatever could be taken.
pub fn no_cycle_check(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    kahn((0..num_courses).collect(), &prerequisites) // Wrong: a short order means a cycle.
}

/// Learns which courses exist from the pairs.
pub fn isolated_courses_lost(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    let courses = BTreeSet::from_iter(prerequisites.concat()); // Wrong: some are in no pair.
    let order = kahn(Vec::from_iter(courses), &prerequisites);
    if order.len() == num_courses as usize { order } else { Vec::new() }
}

/// Searches depth first with one `visited` mark.
pub fn visited_means_cycle(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
    fn visit(
        course: usize,
        needs: &[Vec<usize>],
        visited: &mut [bool],
        order: &mut Vec<i32>,
    ) -> bool {
        if visited[course] {
            return false; // Wrong: only a course on the current path closes a cycle.
        }
        visited[course] = true;
        let is_acyclic = needs[course].iter().all(|&first| visit(first, needs, visited, order));
        order.push(course as i32);
        is_acyclic
    }
    let needs = needs(num_courses, &prerequisites);
    let (mut visited, mut order) = (vec![false; needs.len()], Vec::new());
    for course in 0..needs.len() {
        if !visited[course] && !visit(course, &needs, &mut visited, &mut order) {
            return Vec::new();
        }
    }
    order
}

/// The right answer, for the mistakes that go wrong only before or after the search.
pub(super) fn right_order(num_courses: i32, pairs: super::Grid) -> Vec<i32> {
    let order = kahn((0..num_courses).collect(), &pairs);
    if order.len() == num_courses as usize { order } else { Vec::new() }
}

pub(super) fn kahn(courses: Vec<i32>, pairs: &super::Grid) -> Vec<i32> {
    super::order::take_ready_courses(courses, pairs).iter().map(|step| step[0]).collect()
}

pub(super) fn needs(num_courses: i32, pairs: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let mut needs = vec![Vec::new(); num_courses as usize];
    pairs.iter().for_each(|pair| needs[pair[0] as usize].push(pair[1] as usize));
    needs
}
