//! A seeded generator (SplitMix64), so that every run sees the same inputs.

use std::ops::RangeInclusive;

pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let span = range.end().abs_diff(*range.start()) as usize + 1;
        range.start().wrapping_add(self.below(span) as i32)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn list(&mut self, length: usize, values: RangeInclusive<i32>) -> Vec<i32> {
        (0..length).map(|_| self.range(values.clone())).collect()
    }

    /// As many as `length`, or all of a range that has fewer.
    pub fn distinct(&mut self, length: usize, values: RangeInclusive<i32>) -> Vec<i32> {
        let range = i64::from(*values.start())..=i64::from(*values.end());
        self.distinct_longs(length, range).into_iter().map(|value| value as i32).collect()
    }

    pub fn text(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&letters)).collect()
    }

    pub fn long(&mut self, low: i64, high: i64) -> i64 {
        low.wrapping_add(self.below((high.abs_diff(low) as usize).saturating_add(1)) as i64)
    }

    /// A sample of a narrow range, or of one value from each of many equal parts of a wide one.
    pub fn distinct_longs(&mut self, length: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let low = *range.start();
        let span = range.end().abs_diff(*range.start()) as usize;
        let mut values: Vec<i64> = if span / 4 <= length.max(64) {
            range.collect()
        } else {
            let part = span / length.max(64);
            (0..length.max(64))
                .map(|at| low.wrapping_add((at * part + self.below(part)) as i64))
                .collect()
        };
        self.shuffle(&mut values);
        values.truncate(length);
        values
    }
}
