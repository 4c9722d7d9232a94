use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct MedianFinder {
    low: BinaryHeap<i32>,
    high: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, num: i32) {
        // Passing through `low` sends its largest up, so the halves stay in order.
        self.low.push(num);
        self.high.push(Reverse(self.low.pop().unwrap()));
        if self.high.len() > self.low.len() {
            self.low.push(self.high.pop().unwrap().0);
        }
    }

    pub fn find_median(&self) -> f64 {
        let below = *self.low.peek().unwrap() as f64;
        if self.low.len() > self.high.len() {
            return below;
        }
        (below + self.high.peek().unwrap().0 as f64) / 2.0
    }
}
