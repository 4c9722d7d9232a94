use super::TreeNode;

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Codec
    }

    pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut tokens = Vec::new();
        Self::write(&root, &mut tokens);
        tokens.join(",")
    }

    pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        Self::read(&mut data.split(','))
    }

    fn write(node: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
        let Some(node) = node else { return tokens.push("#".to_string()) };
        let node = node.borrow();
        tokens.push(node.val.to_string());
        Self::write(&node.left, tokens);
        Self::write(&node.right, tokens);
    }

    fn read(tokens: &mut std::str::Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        // "#" is not a number, so it ends this subtree.
        let mut node = TreeNode::new(tokens.next()?.parse().ok()?);
        node.left = Self::read(tokens);
        node.right = Self::read(tokens);
        Some(Rc::new(RefCell::new(node)))
    }
}
