//! Each course that the search meets, its state at that moment, and the path that led there.

use crate::kata::prelude::*;

struct Search {
    graph: Vec<Vec<usize>>,
    path: Vec<usize>,
    is_done: Vec<bool>,
    steps: Steps,
}

pub fn draw(courses: i32, pairs: Grid) -> Trace {
    let n = courses as usize;
    let mut search = Search {
        graph: graphs::neighbours(n, &graphs::reversed(pairs), graphs::Kind::WithLoops),
        path: Vec::new(),
        is_done: vec![false; n],
        steps: Steps::new("DFS", &["path", "next course", "its state"]),
    };
    let summary = match (0..n).find_map(|course| search.cycle_from(course)) {
        Some(cycle) => format!("{} is a cycle: false.", chain(&cycle)),
        None => "No edge leads to a visiting course, so there is no cycle: true.".into(),
    };
    Trace { panels: vec![search.steps.panel()], summary }
}

impl Search {
    fn cycle_from(&mut self, course: usize) -> Option<Vec<usize>> {
        if self.is_done[course] {
            self.steps.add(&[&chain(&self.path), &course, &"done"]);
            return None;
        }
        if let Some(at) = self.path.iter().position(|&other| other == course) {
            self.steps.add(&[&chain(&self.path), &course, &"visiting"]);
            return Some([&self.path[at..], &[course]].concat());
        }
        self.steps.add(&[&chain(&self.path), &course, &"unvisited"]);
        self.path.push(course);
        let cycle = self.graph[course].clone().into_iter().find_map(|next| self.cycle_from(next));
        self.path.pop();
        self.is_done[course] = true;
        cycle
    }
}
