use std::collections::HashMap;

#[derive(Default)]
pub struct TimeMap {
    /// Each key's timestamps and values, oldest first.
    store: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.store.entry(key).or_default().push((timestamp, value));
    }

    pub fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.store.get(&key) else { return String::new() };
        // Find the first entry that is too late.
        let mut left = 0;
        let mut right = history.len();
        while left < right {
            let mid = left + (right - left) / 2;
            if history[mid].0 <= timestamp {
                left = mid + 1;
            } else {
                right = mid;
            }
        }
        if left == 0 { String::new() } else { history[left - 1].1.clone() }
    }
}
