/// A list node that two others may point to, so that a list can loop.
#[derive(Debug)]
pub struct LinkedNode {
    pub val: i32,
    pub next: Option<std::rc::Rc<std::cell::RefCell<LinkedNode>>>,
}

impl LinkedNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}
