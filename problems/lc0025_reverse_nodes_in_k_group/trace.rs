//! Each group, the nodes on both sides of it, and the list once it is reversed.

use crate::kata::prelude::*;

pub fn draw(mut values: Vec<i32>, k: i32) -> Trace {
    let k = k as usize;
    let headings = ["group_prev", "first", "kth", "group_next", "list afterward"];
    let mut steps = Steps::new("one group in each step", &headings);
    for group in 0..values.len() / k {
        let start = group * k;
        let end = start + k;
        let before = values[..start].last().map_or("dummy".into(), i32::to_string);
        let after = values.get(end).map_or("∅".into(), i32::to_string);
        values[start..end].reverse();
        steps.add(&[
            &before,
            &values[end - 1],
            &values[start],
            &after,
            &window(&values, start..end),
        ]);
    }
    let summary = match values.len() % k {
        0 => "No node is left over.".into(),
        left => format!("The rest has {}, fewer than k, so it stays.", count(left, "node")),
    };
    Trace { panels: vec![steps.panel()], summary }
}
