//! Wrong versions of LC 2013. The note gives the reason for each.

use std::collections::HashMap;

/// Takes any point that is as far across as it is up or down.
pub mod zero_area_counted {
    pub struct DetectSquares(super::Points);

    impl DetectSquares {
        pub fn new() -> Self {
            Self(super::Points::default())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.add(&point);
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            self.0.squares(&point, |dx, dy| dx.abs() == dy.abs()) // Wrong: both may be 0.
        }
    }
}

/// Compares the differences with their signs.
pub mod one_diagonal_only {
    pub struct DetectSquares(super::Points);

    impl DetectSquares {
        pub fn new() -> Self {
            Self(super::Points::default())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.add(&point);
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            self.0.squares(&point, |dx, dy| dx != 0 && dx == dy) // Wrong: the signs may differ.
        }
    }
}

/// Keeps the points as a set.
pub mod repeats_count_once {
    pub struct DetectSquares(super::Points);

    impl DetectSquares {
        pub fn new() -> Self {
            Self(super::Points::default())
        }

        pub fn add(&mut self, point: Vec<i32>) {
            self.0.counts.insert((point[0], point[1]), 1); // Wrong: each copy is another choice.
        }

        pub fn count(&self, point: Vec<i32>) -> i32 {
            self.0.squares(&point, |dx, dy| dx != 0 && dx.abs() == dy.abs())
        }
    }
}

#[derive(Default)]
struct Points {
    counts: HashMap<(i32, i32), i32>,
}

impl Points {
    fn add(&mut self, point: &[i32]) {
        *self.counts.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn squares(&self, point: &[i32], is_opposite: fn(i32, i32) -> bool) -> i32 {
        let mut total = 0;
        for (&(x, y), copies) in &self.counts {
            if is_opposite(x - point[0], y - point[1]) {
                let same_row = self.counts.get(&(x, point[1])).unwrap_or(&0);
                let same_column = self.counts.get(&(point[0], y)).unwrap_or(&0);
                total += copies * same_row * same_column;
            }
        }
        total
    }
}
