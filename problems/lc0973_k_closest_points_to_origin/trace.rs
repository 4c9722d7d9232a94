//! The squared distances in the heap after each point.

use crate::kata::prelude::*;

pub fn draw(points: Grid, k: i32) -> Trace {
    let mut steps = Steps::new("max-heap, top last", &["point", "x² + y²", "popped", "heap"]);
    let mut heap: Vec<i32> = Vec::new();
    for point in &points {
        let distance = super::inputs::squared(point);
        heap.insert(heap.partition_point(|&other| other <= distance), distance);
        let mut popped = String::new();
        if heap.len() > k as usize {
            popped = heap.pop().unwrap().to_string();
        }
        steps.add(&[&brief(point), &distance, &popped, &brief(&heap)]);
    }
    let kept = points.iter().filter(|point| super::inputs::squared(point) <= heap[heap.len() - 1]);
    let summary = format!("The heap ends with {}.", abridge(kept.map(|point| brief(point))));
    Trace { panels: vec![steps.panel()], summary }
}
