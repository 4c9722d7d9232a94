use super::Solution;

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each point outside the tree, after the cost of its cheapest edge into the tree.
        let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point)).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
            let (cost, added) = outside.swap_remove(nearest);
            total += cost;
            for (best, point) in &mut outside {
                *best = (*best).min((point[0] - added[0]).abs() + (point[1] - added[1]).abs());
            }
        }
        total
    }
}
