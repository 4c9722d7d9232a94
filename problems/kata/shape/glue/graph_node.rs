/// A node of an undirected graph.
#[derive(Debug)]
pub struct Node {
    pub val: i32,
    pub neighbors: Vec<std::rc::Rc<std::cell::RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        Self { val, neighbors: Vec::new() }
    }
}
