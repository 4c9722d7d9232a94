use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>, n: i32) -> Trace {
    let nodes: Vec<String> =
        ["D".into()].into_iter().chain(values.iter().map(i32::to_string)).collect();
    let gap = n as usize;
    let mut steps = Steps::new("D is the dummy node", &["step", "[slow] and [fast]"]);
    for slow in 0..nodes.len() - gap {
        steps.add(&[&slow, &pointers(&nodes, &[slow, slow + gap])]);
    }
    let target = nodes.len() - gap;
    let summary = format!(
        "Fast is on the last node, and slow is on {}, so slow.next skips {}.",
        nodes[target - 1],
        nodes[target]
    );
    Trace { panels: vec![steps.panel()], summary }
}
