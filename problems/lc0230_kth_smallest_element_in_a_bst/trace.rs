use crate::kata::prelude::*;

pub fn draw(tree: Nodes, k: i32) -> Trace {
    let mut steps = Steps::new("the top is on the right", &["rank", "stack", "pops"]);
    let (mut waiting, mut values, mut popped) = (Vec::new(), Vec::new(), Vec::new());
    let mut next = tree.root();
    for rank in 1..=k {
        for at in std::iter::successors(next, |&at| tree.left[at]) {
            waiting.push(at);
            values.push(tree.val[at]);
        }
        let Some(at) = waiting.pop() else { break };
        steps.add(&[&rank, &brief(&values), &tree.val[at]]);
        values.pop();
        popped.push(at);
        next = tree.right[at];
    }
    let answer = tree.val[popped[popped.len() - 1]];
    Trace {
        panels: vec![tree.marked("counted", &popped), steps.panel()],
        summary: format!("Pop number {k} is {answer}."),
    }
}
