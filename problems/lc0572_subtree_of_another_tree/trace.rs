use crate::kata::prelude::*;

pub fn draw(root: Nodes, sub_root: Nodes) -> Trace {
    let mut steps = Steps::new("Same Tree at each node", &["start", "result"]);
    let mut found = Vec::new();
    for start in root.preorder() {
        let difference = first_difference(&root, start, &sub_root);
        steps.add(&[&root.val[start], &difference.as_deref().unwrap_or("the same")]);
        if difference.is_none() {
            found.push(start);
            break;
        }
    }
    let summary = match found.first() {
        Some(&at) => format!("The subtree at {} matches down to its leaves.", root.val[at]),
        None => format!("No subtree matches, after trying {}.", count(root.len(), "node")),
    };
    let panels = vec![root.marked("root", &found), sub_root.marked("subRoot", &[]), steps.panel()];
    Trace { panels, summary }
}

fn first_difference(root: &Nodes, start: usize, sub: &Nodes) -> Option<String> {
    let mut pairs = vec![(Some(start), sub.root())];
    while let Some(pair) = pairs.pop() {
        match pair {
            (None, None) => {}
            (Some(a), None) => return Some(format!("{} is extra", root.val[a])),
            (None, Some(b)) => return Some(format!("{} is missing", sub.val[b])),
            (Some(a), Some(b)) if root.val[a] != sub.val[b] => {
                return Some(format!("{} is not {}", root.val[a], sub.val[b]));
            }
            (Some(a), Some(b)) => {
                pairs.extend([(root.right[a], sub.right[b]), (root.left[a], sub.left[b])]);
            }
        }
    }
    None
}
