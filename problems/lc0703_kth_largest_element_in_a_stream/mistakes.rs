//! Wrong versions of LC 703. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Turns all the first values into the heap.
pub mod first_values_not_trimmed {
    use super::{BinaryHeap, Reverse};

    pub struct KthLargest {
        k: usize,
        heap: BinaryHeap<Reverse<i32>>,
    }

    impl KthLargest {
        pub fn new(k: i32, nums: Vec<i32>) -> Self {
            // Wrong: there may be more than k, and `add` pops only one.
            Self { k: k as usize, heap: nums.into_iter().map(Reverse).collect() }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.heap.push(Reverse(val));
            if self.heap.len() > self.k {
                self.heap.pop();
            }
            self.heap.peek().unwrap().0
        }
    }
}

/// Only ever replaces the top.
pub mod heap_assumed_full {
    use super::{BinaryHeap, Reverse};

    pub struct KthLargest(BinaryHeap<Reverse<i32>>);

    impl KthLargest {
        pub fn new(k: i32, nums: Vec<i32>) -> Self {
            let mut heap: BinaryHeap<_> = nums.into_iter().map(Reverse).collect();
            while heap.len() > k as usize {
                heap.pop();
            }
            Self(heap)
        }

        pub fn add(&mut self, val: i32) -> i32 {
            // Wrong: the heap may hold only k - 1 values so far.
            if val > self.0.peek().unwrap().0 {
                self.0.pop();
                self.0.push(Reverse(val));
            }
            self.0.peek().unwrap().0
        }
    }
}

/// Keeps every value in a plain list.
pub mod sorts_for_every_add {
    use crate::kata::prelude::step;

    pub struct KthLargest {
        k: usize,
        nums: Vec<i32>,
    }

    impl KthLargest {
        pub fn new(k: i32, nums: Vec<i32>) -> Self {
            Self { k: k as usize, nums }
        }

        pub fn add(&mut self, val: i32) -> i32 {
            self.nums.push(val);
            let mut ordered = self.nums.clone();
            // Wrong: orders the whole stream again, to read one value.
            ordered.sort_by(|a, b| {
                step();
                b.cmp(a)
            });
            ordered[self.k - 1]
        }
    }
}
