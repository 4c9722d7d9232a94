//! Wrong versions of LC 207. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unvisited,
    Visiting,
    Done,
}

/// Starts each search from scratch, but has one mark for "on the path" and "finished".
pub fn visited_means_cycle(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn dfs(course: usize, graph: &[Vec<usize>], visited: &mut HashSet<usize>) -> bool {
        if !visited.insert(course) {
            return false; // Wrong: a finished course is harmless.
        }
        graph[course].iter().all(|&next| dfs(next, graph, visited))
    }
    let n = num_courses as usize;
    let mut graph = vec![Vec::new(); n];
    for pair in &prerequisites {
        graph[pair[1] as usize].push(pair[0] as usize);
    }
    (0..n).all(|course| dfs(course, &graph, &mut HashSet::new()))
}

/// Keeps the current path, and nothing else.
pub fn finished_courses_forgotten(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn dfs(course: usize, graph: &[Vec<usize>], state: &mut [State]) -> bool {
        step();
        if state[course] != State::Unvisited {
            return state[course] == State::Done;
        }
        state[course] = State::Visiting;
        if !graph[course].iter().all(|&next| dfs(next, graph, state)) {
            return false;
        }
        state[course] = State::Unvisited; // Wrong: the next path here checks it all again.
        true
    }
    let n = num_courses as usize;
    let mut graph = vec![Vec::new(); n];
    for pair in &prerequisites {
        graph[pair[1] as usize].push(pair[0] as usize);
    }
    let mut state = vec![State::Unvisited; n];
    (0..n).all(|course| dfs(course, &graph, &mut state))
}

/// Looks for two courses that need each other.
pub fn only_mutual_pairs(_: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    let pairs: HashSet<(i32, i32)> = prerequisites.iter().map(|pair| (pair[0], pair[1])).collect();
    !pairs.iter().any(|&(a, b)| pairs.contains(&(b, a))) // Wrong: a cycle can be longer.
}

/// Searches once, as if the graph had a root.
pub fn starts_from_course_zero(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
    fn dfs(course: usize, graph: &[Vec<usize>], state: &mut [State]) -> bool {
        if state[course] != State::Unvisited {
            return state[course] == State::Done;
        }
        state[course] = State::Visiting;
        if !graph[course].iter().all(|&next| dfs(next, graph, state)) {
            return false;
        }
        state[course] = State::Done;
        true
    }
    let n = num_courses as usize;
    let mut graph = vec![Vec::new(); n];
    for pair in &prerequisites {
        graph[pair[1] as usize].push(pair[0] as usize);
    }
    let mut state = vec![State::Unvisited; n];
    dfs(0, &graph, &mut state) // Wrong: other courses may be out of its reach.
}
