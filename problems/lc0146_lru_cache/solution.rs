use std::collections::HashMap;

#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    prev: usize,
    next: usize,
}

pub struct LRUCache {
    capacity: usize,
    slot_of: HashMap<i32, usize>,
    // A ring. Slot 0 is a sentinel: its `next` is the oldest entry, and its `prev` the newest.
    ring: Vec<Entry>,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, slot_of: HashMap::new(), ring: vec![Entry::default()] }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&slot) = self.slot_of.get(&key) else { return -1 };
        self.unlink(slot);
        self.link_as_newest(slot);
        self.ring[slot].value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        let slot = if let Some(&slot) = self.slot_of.get(&key) {
            self.unlink(slot);
            slot
        } else if self.slot_of.len() == self.capacity {
            let oldest = self.ring[0].next;
            self.unlink(oldest);
            self.slot_of.remove(&self.ring[oldest].key);
            oldest
        } else {
            self.ring.push(Entry::default());
            self.ring.len() - 1
        };
        (self.ring[slot].key, self.ring[slot].value) = (key, value);
        self.slot_of.insert(key, slot);
        self.link_as_newest(slot);
    }

    fn unlink(&mut self, slot: usize) {
        let Entry { prev, next, .. } = self.ring[slot];
        self.ring[prev].next = next;
        self.ring[next].prev = prev;
    }

    fn link_as_newest(&mut self, slot: usize) {
        let newest = self.ring[0].prev;
        (self.ring[slot].prev, self.ring[slot].next) = (newest, 0);
        self.ring[newest].next = slot;
        self.ring[0].prev = slot;
    }
}
