#[derive(Default)]
pub struct MinStack {
    /// Each value, with the minimum of it and all below it.
    stack: Vec<(i32, i32)>,
}

impl MinStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, val: i32) {
        let min = self.stack.last().map_or(val, |&(_, below)| below.min(val));
        self.stack.push((val, min));
    }

    pub fn pop(&mut self) {
        self.stack.pop();
    }

    pub fn top(&self) -> i32 {
        self.stack.last().unwrap().0
    }

    pub fn get_min(&self) -> i32 {
        self.stack.last().unwrap().1
    }
}
