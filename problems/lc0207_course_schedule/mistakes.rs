//! Wrong versions of LC 207. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    OnPath,
    Done,
}

/// Starts each search afresh, but has one mark for "on the path" and "finished".
pub fn visited_means_cycle(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn can_take(course: usize, needs: &[Vec<usize>], visited: &mut HashSet<usize>) -> bool {
        if !visited.insert(course) {
            return false; // Wrong: a finished course is harmless.
        }
        needs[course].iter().all(|&first| can_take(first, needs, visited))
    }
    let n = num_courses as usize;
    let mut needs = vec![Vec::new(); n];
    for pair in &prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
    }
    (0..n).all(|course| can_take(course, &needs, &mut HashSet::new()))
}

/// Keeps the current path, and nothing else.
pub fn finished_courses_forgotten(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn can_take(course: usize, needs: &[Vec<usize>], state: &mut [State]) -> bool {
        step();
        if state[course] != State::New {
            return state[course] == State::Done;
        }
        state[course] = State::OnPath;
        if !needs[course].iter().all(|&first| can_take(first, needs, state)) {
            return false;
        }
        state[course] = State::New; // Wrong: the next path here checks it all again.
        true
    }
    let n = num_courses as usize;
    let mut needs = vec![Vec::new(); n];
    for pair in &prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
    }
    let mut state = vec![State::New; n];
    (0..n).all(|course| can_take(course, &needs, &mut state))
}

/// Looks for two courses that need each other.
pub fn only_mutual_pairs(_: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let pairs: HashSet<(i32, i32)> = prerequisites.iter().map(|pair| (pair[0], pair[1])).collect();
    !pairs.iter().any(|&(a, b)| pairs.contains(&(b, a))) // Wrong: a cycle can be longer.
}

/// Searches once, as if the graph had a root.
pub fn starts_from_course_zero(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn can_take(course: usize, needs: &[Vec<usize>], state: &mut [State]) -> bool {
        if state[course] != State::New {
            return state[course] == State::Done;
        }
        state[course] = State::OnPath;
        if !needs[course].iter().all(|&first| can_take(first, needs, state)) {
            return false;
        }
        state[course] = State::Done;
        true
    }
    let n = num_courses as usize;
    let mut needs = vec![Vec::new(); n];
    for pair in &prerequisites {
        needs[pair[0] as usize].push(pair[1] as usize);
    }
    let mut state = vec![State::New; n];
    can_take(0, &needs, &mut state) // Wrong: other courses may be out of its reach.
}
