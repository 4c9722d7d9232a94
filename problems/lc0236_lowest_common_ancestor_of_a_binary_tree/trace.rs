//! What each call returns. The nodes below a target get no call.

use crate::kata::prelude::*;

pub fn draw(tree: Nodes, p: i32, q: i32) -> Trace {
    let targets: Vec<usize> =
        (0..tree.len()).filter(|&at| [p, q].contains(&tree.val[at])).collect();
    let mut returned: Vec<Option<i32>> = vec![None; tree.len()];
    for at in tree.postorder() {
        let found: Vec<i32> = tree.children(at).filter_map(|child| returned[child]).collect();
        returned[at] = if targets.contains(&at) || found.len() == 2 {
            Some(tree.val[at])
        } else {
            found.first().copied()
        };
    }
    let mut labels = vec![String::new(); tree.len()];
    let mut is_called = vec![true; tree.len()];
    for at in 0..tree.len() {
        labels[at] = match returned[at] {
            _ if !is_called[at] => "·".into(),
            Some(val) => val.to_string(),
            None => "∅".into(),
        };
        for child in tree.children(at) {
            is_called[child] = is_called[at] && !targets.contains(&at);
        }
    }
    Trace {
        panels: vec![tree.marked("p and q", &targets), Panel::tree("returned", &tree, &labels)],
        summary: format!("The root returns {}, the lowest common ancestor.", labels[0]),
    }
}
