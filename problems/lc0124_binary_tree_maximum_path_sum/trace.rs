use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let (mut arm, mut bend) = (vec![0; tree.len()], vec![0; tree.len()]);
    for at in tree.postorder() {
        let gain = |child: Option<usize>| child.map_or(0, |child| i32::max(arm[child], 0));
        let (left, right) = (gain(tree.left[at]), gain(tree.right[at]));
        bend[at] = left + tree.val[at] + right;
        arm[at] = tree.val[at] + left.max(right);
    }
    let top = (0..tree.len()).max_by_key(|&at| bend[at]).unwrap_or(0);
    let gains = |at: &usize| arm[*at] > 0;
    let down = |child: Option<usize>| -> Vec<usize> {
        let onward = |&at: &usize| tree.children(at).filter(gains).max_by_key(|&at| arm[at]);
        std::iter::successors(child.filter(gains), onward).collect()
    };
    let left = down(tree.left[top]).into_iter().rev();
    let path: Vec<usize> = left.chain([top]).chain(down(tree.right[top])).collect();
    let values: Vec<i32> = path.iter().map(|&at| tree.val[at]).collect();
    Trace {
        panels: vec![
            tree.marked("tree", &path),
            tree.labelled("returns: one arm", |at| arm[at]),
            tree.labelled("records: both arms", |at| bend[at]),
        ],
        summary: format!("The best path is {}, with sum {}.", chain(&values), bend[top]),
    }
}
