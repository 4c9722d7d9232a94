use crate::kata::prelude::*;

pub fn draw(p: Nodes, q: Nodes) -> Trace {
    let (mut in_p, mut in_q) = (Vec::new(), Vec::new());
    let mut pairs = vec![(p.root(), q.root(), "the root".to_string())];
    let mut summary = "All the values and all the nulls match: the same tree.".to_string();
    while let Some((a, b, place)) = pairs.pop() {
        let show = |tree: &Nodes, at: Option<usize>| {
            at.map_or("null".into(), |at| tree.val[at].to_string())
        };
        let (first, second) = (show(&p, a), show(&q, b));
        in_p.extend(a);
        in_q.extend(b);
        if first != second {
            summary = format!("At {place}, p has {first} and q has {second}: they differ.");
            break;
        }
        if let (Some(a), Some(b)) = (a, b) {
            pairs.push((p.right[a], q.right[b], format!("the right child of {first}")));
            pairs.push((p.left[a], q.left[b], format!("the left child of {first}")));
        }
    }
    Trace {
        panels: vec![p.marked("visited in p", &in_p), q.marked("visited in q", &in_q)],
        summary,
    }
}
