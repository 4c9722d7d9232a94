//! Each course that the search meets, its state at that moment, and the path that led there.

use crate::kata::prelude::*;

struct Search {
    needs: Vec<Vec<usize>>,
    path: Vec<usize>,
    is_done: Vec<bool>,
    steps: Steps,
}

pub fn draw(courses: i32, pairs: Grid) -> Trace {
    let n = courses as usize;
    let mut search = Search {
        needs: graphs::neighbours(n, &pairs, graphs::Kind::WithLoops),
        path: Vec::new(),
        is_done: vec![false; n],
        steps: Steps::new("depth-first search", &["path", "meets", "which is"]),
    };
    let summary = match (0..n).find_map(|course| search.cycle_from(course)) {
        Some(cycle) => format!("Each course needs the next in {}: false.", chain(&cycle)),
        None => "No course was met while it was on the path: true.".into(),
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
            self.steps.add(&[&chain(&self.path), &course, &"on the path"]);
            return Some([&self.path[at..], &[course]].concat());
        }
        self.steps.add(&[&chain(&self.path), &course, &"new"]);
        self.path.push(course);
        let cycle = self.needs[course].clone().into_iter().find_map(|first| self.cycle_from(first));
        self.path.pop();
        self.is_done[course] = true;
        cycle
    }
}
