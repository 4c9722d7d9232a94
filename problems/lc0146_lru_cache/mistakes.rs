//! Wrong versions of LC 146. The note gives the reason for each.

use std::collections::{BTreeMap, HashMap};

use crate::kata::prelude::*;

/// The map and the order of use. None of these mistakes is in the links, so a clock stands in.
#[derive(Default)]
struct Store {
    capacity: usize,
    values: HashMap<i32, i32>,
    used_at: HashMap<i32, u32>,
    order: BTreeMap<u32, i32>,
    clock: u32,
}

impl Store {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, ..Self::default() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&value) = self.values.get(&key) else { return -1 };
        self.make_newest(key);
        value
    }

    fn make_newest(&mut self, key: i32) {
        self.clock += 1;
        if let Some(before) = self.used_at.insert(key, self.clock) {
            self.order.remove(&before);
        }
        self.order.insert(self.clock, key);
    }

    /// Evicts the oldest keys until at most `room` are left.
    fn shrink_to(&mut self, room: usize) {
        while self.order.len() > room {
            let (_, oldest) = self.order.pop_first().expect("the order is not empty");
            self.values.remove(&oldest);
        }
    }
}

/// Evicts in the order of writing.
pub mod get_keeps_age {
    use super::*;

    pub struct LRUCache(Store);

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            Self(Store::new(capacity))
        }

        pub fn get(&mut self, key: i32) -> i32 {
            self.0.values.get(&key).copied().unwrap_or(-1) // Wrong: a hit is a use too.
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.0.values.insert(key, value);
            self.0.make_newest(key);
            self.0.shrink_to(self.0.capacity);
        }
    }
}

/// Overwrites a value where it stands, as assigning to an `OrderedDict` does.
pub mod update_keeps_age {
    use super::*;

    pub struct LRUCache(Store);

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            Self(Store::new(capacity))
        }

        pub fn get(&mut self, key: i32) -> i32 {
            self.0.get(key)
        }

        pub fn put(&mut self, key: i32, value: i32) {
            if self.0.values.insert(key, value).is_none() {
                self.0.make_newest(key); // Wrong: an old key must move too.
            }
            self.0.shrink_to(self.0.capacity);
        }
    }
}

/// Makes room before it asks whether the key needs any.
pub mod evicts_on_update {
    use super::*;

    pub struct LRUCache(Store);

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            Self(Store::new(capacity))
        }

        pub fn get(&mut self, key: i32) -> i32 {
            self.0.get(key)
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.0.shrink_to(self.0.capacity - 1); // Wrong: an old key takes no new place.
            self.0.values.insert(key, value);
            self.0.make_newest(key);
        }
    }
}

/// Evicts from the list alone.
pub mod evicted_key_stays_in_map {
    use super::*;

    pub struct LRUCache(Store);

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            Self(Store::new(capacity))
        }

        pub fn get(&mut self, key: i32) -> i32 {
            self.0.get(key)
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.0.values.insert(key, value);
            self.0.make_newest(key);
            if self.0.values.len() > self.0.capacity {
                self.0.order.pop_first(); // Wrong: `values` still has that key.
            }
        }
    }
}

/// Stamps each key with the time of its last use, and keeps no order.
pub mod scans_for_the_oldest {
    use super::*;

    pub struct LRUCache {
        capacity: usize,
        clock: u32,
        slot_of: HashMap<i32, usize>,
        slots: Vec<Entry>,
    }

    struct Entry {
        key: i32,
        value: i32,
        used_at: u32,
    }

    impl LRUCache {
        pub fn new(capacity: i32) -> Self {
            let capacity = capacity as usize;
            Self { capacity, clock: 0, slot_of: HashMap::new(), slots: Vec::new() }
        }

        pub fn get(&mut self, key: i32) -> i32 {
            let Some(&slot) = self.slot_of.get(&key) else { return -1 };
            let value = self.slots[slot].value;
            self.put(key, value);
            value
        }

        pub fn put(&mut self, key: i32, value: i32) {
            self.clock += 1;
            let entry = Entry { key, value, used_at: self.clock };
            if let Some(&slot) = self.slot_of.get(&key) {
                self.slots[slot] = entry;
            } else if self.slots.len() < self.capacity {
                self.slot_of.insert(key, self.slots.len());
                self.slots.push(entry);
            } else {
                let slot = oldest(&self.slots); // Wrong: every eviction reads the whole cache.
                self.slot_of.remove(&self.slots[slot].key);
                self.slot_of.insert(key, slot);
                self.slots[slot] = entry;
            }
        }
    }

    /// A plain loop, since its test runs it some millions of times unoptimised.
    fn oldest(slots: &[Entry]) -> usize {
        let mut oldest = 0;
        let mut slot = 1;
        while slot < slots.len() {
            step();
            if slots[slot].used_at < slots[oldest].used_at {
                oldest = slot;
            }
            slot += 1;
        }
        oldest
    }
}
