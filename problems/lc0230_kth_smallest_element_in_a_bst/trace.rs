use crate::kata::prelude::*;

pub fn draw(tree: Nodes, k: i32) -> Trace {
    let mut steps = Steps::new("inorder", &["count", "stack (top last)", "pop"]);
    let (mut stack, mut values, mut popped) = (Vec::new(), Vec::new(), Vec::new());
    let mut next = tree.root();
    for rank in 1..=k {
        for at in std::iter::successors(next, |&at| tree.left[at]) {
            stack.push(at);
            values.push(tree.val[at]);
        }
        let Some(at) = stack.pop() else { break };
        steps.add(&[&rank, &brief(&values), &tree.val[at]]);
        values.pop();
        popped.push(at);
        next = tree.right[at];
    }
    let answer = tree.val[popped[popped.len() - 1]];
    Trace {
        panels: vec![tree.marked("counted", &popped), steps.panel()],
        summary: format!("The count reaches k = {k} at {answer}, so that is the answer."),
    }
}
