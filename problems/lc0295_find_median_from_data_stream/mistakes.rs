//! Wrong versions of LC 295. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Keeps a plain list, and sorts it for each question.
pub mod sorts_every_time {
    use crate::kata::prelude::step;

    pub struct MedianFinder(Vec<i32>);

    impl MedianFinder {
        pub fn new() -> Self {
            Self(Vec::new())
        }

        pub fn add_num(&mut self, num: i32) {
            self.0.push(num);
        }

        pub fn find_median(&self) -> f64 {
            let mut nums = self.0.clone();
            // Wrong: orders every number again, to read two of them.
            nums.sort_by(|a, b| {
                step();
                a.cmp(b)
            });
            f64::from(nums[(nums.len() - 1) / 2] + nums[nums.len() / 2]) / 2.0
        }
    }
}

/// Gives each number to whichever heap is due one.
pub mod balances_sizes_only {
    use super::{Halves, Reverse};

    pub struct MedianFinder(Halves);

    impl MedianFinder {
        pub fn new() -> Self {
            Self(Halves::default())
        }

        pub fn add_num(&mut self, num: i32) {
            let Halves { low, high } = &mut self.0;
            // Wrong: the value has no say in which half it joins.
            if low.len() == high.len() { low.push(num) } else { high.push(Reverse(num)) }
        }

        pub fn find_median(&self) -> f64 {
            self.0.sum_of_middles() as f64 / 2.0
        }
    }
}

/// Gives each number to the side that its value belongs on, and leaves it there.
pub mod never_rebalances {
    use super::{Halves, Reverse};

    pub struct MedianFinder(Halves);

    impl MedianFinder {
        pub fn new() -> Self {
            Self(Halves::default())
        }

        pub fn add_num(&mut self, num: i32) {
            let Halves { low, high } = &mut self.0;
            // Wrong: nothing moves across when one heap outgrows the other.
            if low.peek().is_none_or(|&top| num <= top) {
                low.push(num);
            } else {
                high.push(Reverse(num));
            }
        }

        pub fn find_median(&self) -> f64 {
            self.0.sum_of_middles() as f64 / 2.0
        }
    }
}

/// Keeps one min-heap, and reads the middle of its array.
pub mod indexes_one_heap {
    use super::{BinaryHeap, Reverse};

    pub struct MedianFinder(BinaryHeap<Reverse<i32>>);

    impl MedianFinder {
        pub fn new() -> Self {
            Self(BinaryHeap::new())
        }

        pub fn add_num(&mut self, num: i32) {
            self.0.push(Reverse(num));
        }

        pub fn find_median(&self) -> f64 {
            let nums = self.0.as_slice(); // Wrong: only index 0 has a known rank.
            f64::from(nums[(nums.len() - 1) / 2].0 + nums[nums.len() / 2].0) / 2.0
        }
    }
}

/// Averages the two middles as integers.
pub mod integer_division {
    use super::{Halves, Reverse};

    pub struct MedianFinder(Halves);

    impl MedianFinder {
        pub fn new() -> Self {
            Self(Halves::default())
        }

        pub fn add_num(&mut self, num: i32) {
            let Halves { low, high } = &mut self.0;
            low.push(num);
            high.push(Reverse(low.pop().unwrap()));
            if high.len() > low.len() {
                low.push(high.pop().unwrap().0);
            }
        }

        pub fn find_median(&self) -> f64 {
            self.0.sum_of_middles().div_euclid(2) as f64 // Wrong: Python's `//` drops the half.
        }
    }
}

#[derive(Default)]
struct Halves {
    low: BinaryHeap<i32>,
    high: BinaryHeap<Reverse<i32>>,
}

impl Halves {
    /// The top of the larger heap twice, or both tops.
    fn sum_of_middles(&self) -> i32 {
        let below = *self.low.peek().unwrap();
        if self.low.len() > self.high.len() {
            return 2 * below;
        }
        let above = self.high.peek().unwrap().0;
        if self.high.len() > self.low.len() { 2 * above } else { below + above }
    }
}
