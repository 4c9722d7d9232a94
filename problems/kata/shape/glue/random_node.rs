/// A list node with a second pointer, to any node of the list or to none.
#[derive(Debug)]
pub struct RandomNode {
    pub val: i32,
    pub next: Option<std::rc::Rc<std::cell::RefCell<RandomNode>>>,
    pub random: Option<std::rc::Rc<std::cell::RefCell<RandomNode>>>,
}

impl RandomNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None, random: None }
    }
}
