use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let (mut gain, mut through) = (vec![0; tree.len()], vec![0; tree.len()]);
    for at in tree.postorder() {
        let clamped = |child: Option<usize>| child.map_or(0, |child| i32::max(gain[child], 0));
        let (left, right) = (clamped(tree.left[at]), clamped(tree.right[at]));
        through[at] = left + tree.val[at] + right;
        gain[at] = tree.val[at] + left.max(right);
    }
    let top = (0..tree.len()).max_by_key(|&at| through[at]).unwrap_or(0);
    let is_positive = |at: &usize| gain[*at] > 0;
    let down = |child: Option<usize>| -> Vec<usize> {
        let onward = |&at: &usize| tree.children(at).filter(is_positive).max_by_key(|&at| gain[at]);
        std::iter::successors(child.filter(is_positive), onward).collect()
    };
    let left = down(tree.left[top]).into_iter().rev();
    let path: Vec<usize> = left.chain([top]).chain(down(tree.right[top])).collect();
    let values: Vec<i32> = path.iter().map(|&at| tree.val[at]).collect();
    Trace {
        panels: vec![
            tree.marked("tree", &path),
            tree.labelled("gain returned", |at| gain[at]),
            tree.labelled("left + node + right", |at| through[at]),
        ],
        summary: format!("The best path is {}, with sum {}.", chain(&values), through[top]),
    }
}
