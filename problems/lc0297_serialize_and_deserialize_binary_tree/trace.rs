use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut steps = Steps::new("deserialize", &["token", "becomes"]);
    let mut tokens = Vec::new();
    let mut open = vec![(tree.root(), "the root".to_string())];
    while let Some((node, place)) = open.pop() {
        let token = node.map_or("#".into(), |at| tree.val[at].to_string());
        if let Some(at) = node {
            open.push((tree.right[at], format!("right child of {token}")));
            open.push((tree.left[at], format!("left child of {token}")));
        }
        steps.add(&[&token, &place]);
        tokens.push(token);
    }
    let (values, marks) = (count(tree.len(), "value"), count(tree.len() + 1, "null marker"));
    Trace {
        panels: vec![tree.marked("tree", &[]), steps.panel()],
        summary: format!(
            "Serializing writes {values} and {marks}: {}.",
            abridge(tokens.into_iter())
        ),
    }
}
