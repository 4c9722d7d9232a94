//! Kahn's algorithm, one course at a time.

use super::order;
use crate::kata::prelude::*;
use graphs::Kind::Directed;

pub fn draw(courses: i32, pairs: Grid) -> Trace {
    let steps = order::take_ready_courses((0..courses).collect(), &pairs);
    let taken: Vec<i32> = steps.iter().map(|step| step[0]).collect();
    let stuck: Vec<i32> = (0..courses).filter(|course| !taken.contains(course)).collect();
    let mut queue: Vec<i32> = (0..courses).collect();
    let mut indegree = vec![0; queue.len()];
    let graph = graphs::neighbours(queue.len(), &graphs::reversed(pairs.clone()), Directed);
    pairs.iter().for_each(|pair| indegree[pair[0] as usize] += 1);
    queue.retain(|&course| indegree[course as usize] == 0);
    let mut table = Steps::new("Kahn's algorithm", &["take", "neighbors", "in-degrees", "queue"]);
    table.add(&[&"start", &"", &brief(&indegree), &brief(&queue)]);
    for (at, step) in steps.iter().enumerate() {
        let waiting = &graph[step[0] as usize];
        waiting.iter().for_each(|&course| indegree[course] -= 1);
        queue.extend(&step[1..]);
        table.add(&[&step[0], &brief(waiting), &brief(&indegree), &brief(&queue[at + 1..])]);
    }
    Trace {
        panels: vec![table.panel()],
        summary: match stuck.is_empty() {
            true => format!("Every course is taken: {}.", abridge(taken)),
            false => {
                format!("Courses {} are blocked by a cycle, so the answer is [].", abridge(stuck))
            }
        },
    }
}
