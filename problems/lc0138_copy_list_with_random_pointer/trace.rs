//! The map after the first pass, and the pointers that the second pass looks up in it.

use crate::kata::prelude::*;

pub fn draw(pairs: Pairs) -> Trace {
    let mut created = Steps::new("pass 1: create", &["node", "val", "copy"]);
    let mut linked = Steps::new("pass 2: link", &["copy", "next", "random"]);
    let mut ahead = 0;
    for (at, pair) in (0..).zip(&pairs) {
        let next = Some(at + 1).filter(|&next| next < pairs.len() as i32);
        created.add(&[&format!("#{at}"), &pair[0].unwrap_or(0), &copy_name(Some(at))]);
        linked.add(&[&copy_name(Some(at)), &copy_name(next), &copy_name(pair[1])]);
        ahead += usize::from(pair[1] > Some(at));
    }
    let nodes = count(pairs.len(), "node");
    let summary =
        format!("{nodes} copied, with {} to a later node.", count(ahead, "random pointer"));
    Trace { panels: vec![created.panel(), linked.panel()], summary }
}

fn copy_name(index: Option<i32>) -> String {
    index.map_or("∅".into(), |at| format!("#{at}'"))
}
