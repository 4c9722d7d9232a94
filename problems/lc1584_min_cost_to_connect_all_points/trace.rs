//! Each point as it joins the tree, and what the others then cost.

use crate::kata::prelude::*;

pub fn draw(points: Grid) -> Trace {
    let mut steps = Steps::new("Prim's algorithm", &["add", "from", "cost", "costs of the rest"]);
    let mut outside: Vec<usize> = (0..points.len()).collect();
    let mut best = vec![i32::MAX; points.len()];
    best[0] = 0;
    let mut from = vec![None; points.len()];
    let mut total = 0;
    while let Some(&added) = outside.iter().min_by_key(|&&i| best[i]) {
        outside.retain(|&i| i != added);
        total += best[added];
        for &i in &outside {
            let edge = super::inputs::distance(&points[i], &points[added]);
            if edge < best[i] {
                best[i] = edge;
                from[i] = Some(added);
            }
        }
        let rest: Vec<i32> = outside.iter().map(|&i| best[i]).collect();
        let source = from[added].map_or(String::new(), |i| brief(&points[i]));
        steps.add(&[&brief(&points[added]), &source, &best[added], &brief(&rest)]);
    }
    Trace { panels: vec![steps.panel()], summary: format!("The costs add up to {total}.") }
}
