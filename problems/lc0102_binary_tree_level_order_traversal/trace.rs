use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    // `Nodes` is in level order, so the queue is always a run of its indices.
    let depths = tree.depths();
    let mut steps = Steps::new("the queue", &["level", "pops", "rest of this level", "next level"]);
    let (mut level_end, mut queue_end) = (0, 1);
    for at in 0..tree.len() {
        if at == level_end {
            level_end = queue_end;
        }
        queue_end += tree.children(at).count();
        let (this, next) = (&tree.val[at + 1..level_end], &tree.val[level_end..queue_end]);
        steps.add(&[&depths[at], &tree.val[at], &brief(this), &brief(next)]);
    }
    let levels = count(depths.last().map_or(0, |deepest| deepest + 1), "level");
    Trace {
        panels: vec![tree.marked("tree", &[]), steps.panel()],
        summary: format!("The queue is empty after {levels}."),
    }
}
