use crate::kata::prelude::*;

pub fn draw(values: Vec<i32>, n: i32) -> Trace {
    let nodes: Vec<String> =
        ["D".into()].into_iter().chain(values.iter().map(i32::to_string)).collect();
    let gap = n as usize;
    let mut steps = Steps::new("D is the dummy node", &["step", "before and scout"]);
    for before in 0..nodes.len() - gap {
        steps.add(&[&before, &pointers(&nodes, &[before, before + gap])]);
    }
    let target = nodes.len() - gap;
    let summary = format!(
        "The scout is on the last node, so the link from {} skips {}.",
        nodes[target - 1],
        nodes[target]
    );
    Trace { panels: vec![steps.panel()], summary }
}
