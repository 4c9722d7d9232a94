use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let parents: Vec<usize> =
        (0..tree.len()).filter(|&at| tree.children(at).next().is_some()).collect();
    let mirror = super::read_each_level_backward(tree.clone());
    Trace {
        panels: vec![tree.marked("before", &parents), mirror.marked("after", &[])],
        summary: format!(
            "The left and right children are swapped at {}.",
            count(parents.len(), "node")
        ),
    }
}
