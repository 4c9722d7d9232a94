use std::collections::HashMap;

#[derive(Default)]
pub struct DetectSquares {
    counts: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, point: Vec<i32>) {
        *self.counts.entry((point[0], point[1])).or_insert(0) += 1;
    }

    pub fn count(&self, point: Vec<i32>) -> i32 {
        let mut total = 0;
        for (&(x, y), copies) in &self.counts {
            if x != point[0] && (x - point[0]).abs() == (y - point[1]).abs() {
                let same_row = self.counts.get(&(x, point[1])).unwrap_or(&0);
                let same_column = self.counts.get(&(point[0], y)).unwrap_or(&0);
                total += copies * same_row * same_column;
            }
        }
        total
    }
}
