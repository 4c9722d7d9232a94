//! Wrong versions of LC 155. The note gives the reason for each.

/// Keeps the minimum in one variable.
pub mod one_minimum_for_all {
    pub struct MinStack {
        stack: Vec<i32>,
        min: i32,
    }

    impl MinStack {
        pub fn new() -> Self {
            Self { stack: Vec::new(), min: i32::MAX }
        }

        pub fn push(&mut self, val: i32) {
            self.stack.push(val);
            self.min = self.min.min(val);
        }

        pub fn pop(&mut self) {
            self.stack.pop(); // Wrong: the minimum may have just left.
        }

        pub fn top(&self) -> i32 {
            *self.stack.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            self.min
        }
    }
}

/// Keeps a second stack, of new minimums only.
pub mod equal_minimum_not_pushed {
    pub struct MinStack {
        stack: Vec<i32>,
        mins: Vec<i32>,
    }

    impl MinStack {
        pub fn new() -> Self {
            Self { stack: Vec::new(), mins: Vec::new() }
        }

        pub fn push(&mut self, val: i32) {
            self.stack.push(val);
            // Wrong: an equal value needs its own entry, since its pop removes one.
            if self.mins.last().is_none_or(|&min| val < min) {
                self.mins.push(val);
            }
        }

        pub fn pop(&mut self) {
            if self.stack.pop() == self.mins.last().copied() {
                self.mins.pop();
            }
        }

        pub fn top(&self) -> i32 {
            *self.stack.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            *self.mins.last().unwrap()
        }
    }
}

/// Stores the values alone.
pub mod scans_for_the_minimum {
    use crate::kata::prelude::step;

    pub struct MinStack(Vec<i32>);

    impl MinStack {
        pub fn new() -> Self {
            Self(Vec::new())
        }

        pub fn push(&mut self, val: i32) {
            self.0.push(val);
        }

        pub fn pop(&mut self) {
            self.0.pop();
        }

        pub fn top(&self) -> i32 {
            *self.0.last().unwrap()
        }

        pub fn get_min(&self) -> i32 {
            *self.0.iter().inspect(|_| step()).min().unwrap() // Wrong: reads the whole stack.
        }
    }
}
