//! Judges an order of courses on its merits, since many orders are right.

use std::collections::VecDeque;

use super::Input;
use crate::kata::prelude::*;

pub fn check(input: &Input, expected: &[i32], got: &[i32]) -> Result<(), String> {
    let &(courses, ref pairs) = input;
    if got.is_empty() {
        return if expected.is_empty() {
            Ok(())
        } else {
            Err("[] means impossible, but there is no cycle".into())
        };
    }
    let place = places(courses, got)?;
    let is_broken = |pair: &&Vec<i32>| match (place[pair[0] as usize], place[pair[1] as usize]) {
        (Some(course), prerequisite) => prerequisite.is_none_or(|at| at > course),
        (None, _) => false,
    };
    let cycle = if expected.is_empty() { " (there is a cycle)" } else { "" };
    if let Some(pair) = pairs.iter().find(is_broken) {
        let (course, first) = (pair[0], pair[1]);
        return Err(format!(
            "prerequisite [{course},{first}] is broken: {first} must come before {course}{cycle}"
        ));
    }
    match place.iter().position(Option::is_none) {
        Some(_) if expected.is_empty() => Err("there is a cycle, so the answer must be []".into()),
        Some(course) => Err(format!("course {course} is missing")),
        None => Ok(()),
    }
}

/// Which courses are listed, and whether the pairs among them run forward, backward or both ways.
pub fn symptom((courses, pairs): &Input, got: &[i32]) -> String {
    let Ok(place) = places(*courses, got) else { return "not a list of distinct courses".into() };
    let listed: Vec<bool> = place.iter().map(Option::is_some).collect();
    let places =
        pairs.iter().filter_map(|pair| place[pair[0] as usize].zip(place[pair[1] as usize]));
    let forward = places.clone().any(|(course, prerequisite)| prerequisite < course);
    let backward = places.clone().any(|(course, prerequisite)| prerequisite > course);
    format!("{listed:?} {forward} {backward}")
}

/// Where each course stands in `order`.
fn places(courses: i32, order: &[i32]) -> Result<Vec<Option<usize>>, String> {
    let mut place = vec![None; courses as usize];
    for (at, &course) in order.iter().enumerate() {
        let slot =
            place.get_mut(course as usize).ok_or_else(|| format!("there is no course {course}"))?;
        if slot.replace(at).is_some() {
            return Err(format!("course {course} is listed twice"));
        }
    }
    Ok(place)
}

/// Kahn's algorithm over `courses`. Each step is the course taken, then those that it made ready.
pub fn take_ready_courses(courses: Vec<i32>, pairs: &Grid) -> Grid {
    let bound = courses.iter().max().map_or(0, |&last| last as usize + 1);
    let (mut graph, mut indegree) = (vec![Vec::new(); bound], vec![0; bound]);
    for pair in pairs {
        graph[pair[1] as usize].push(pair[0]);
        indegree[pair[0] as usize] += 1;
    }
    let mut ready: VecDeque<i32> =
        courses.into_iter().filter(|&c| indegree[c as usize] == 0).collect();
    let mut steps = Vec::new();
    while let Some(course) = ready.pop_front() {
        let mut step = vec![course];
        step.extend(graph[course as usize].iter().filter(|&&next| {
            indegree[next as usize] -= 1;
            indegree[next as usize] == 0
        }));
        ready.extend(&step[1..]);
        steps.push(step);
    }
    steps
}
