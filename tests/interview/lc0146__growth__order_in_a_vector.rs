use std::collections::HashMap;

struct LRUCache {
    capacity: usize,
    values: HashMap<i32, i32>,
    order: Vec<i32>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, values: HashMap::new(), order: Vec::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&value) = self.values.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        if let Some(at) = self.order.iter().position(|&known| known == key) {
            self.order.remove(at);
        }
        self.order.push(key);
        self.values.insert(key, value);
        if self.order.len() > self.capacity {
            self.values.remove(&self.order.remove(0));
        }
    }
}
