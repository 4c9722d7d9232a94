//! Which triplets are safe, and their maximum so far.

use crate::kata::prelude::*;

pub fn draw(triplets: Grid, target: Vec<i32>) -> Trace {
    let title = format!("target {}", brief(&target));
    let mut steps = Steps::new(&title, &["triplet", "choice", "merged"]);
    let mut merged = vec![0; 3];
    for triplet in triplets {
        let choice = match (0..3).find(|&i| triplet[i] > target[i]) {
            Some(i) => format!("skip: {} > {}", triplet[i], target[i]),
            None => {
                merged = (0..3).map(|i| merged[i].max(triplet[i])).collect();
                "merge".into()
            }
        };
        steps.add(&[&brief(&triplet), &choice, &brief(&merged)]);
    }
    let summary = format!("The safe triplets give {}: {}.", brief(&merged), merged == target);
    Trace { panels: vec![steps.panel()], summary }
}
