use crate::kata::prelude::*;

pub fn draw(tree: Nodes) -> Trace {
    let mut steps = Steps::new("DFS in preorder", &["node", "(low, high)", "inside"]);
    let mut summary = "Every node is inside its bounds: valid.".to_string();
    let mut culprit = Vec::new();
    let mut waiting: Vec<(usize, Option<i32>, Option<i32>)> = vec![(0, None, None)];
    while let Some((at, low, high)) = waiting.pop() {
        let val = tree.val[at];
        let show =
            |bound: Option<i32>, none: &str| bound.map_or(none.into(), |val| val.to_string());
        let interval = format!("({}, {})", show(low, "-∞"), show(high, "∞"));
        let fits = low.is_none_or(|low| low < val) && high.is_none_or(|high| val < high);
        steps.add(&[&val, &interval, &if fits { "yes" } else { "no" }]);
        if !fits {
            summary = format!("{val} is outside {interval}: not valid.");
            culprit.push(at);
            break;
        }
        waiting.extend(tree.right[at].map(|child| (child, Some(val), high)));
        waiting.extend(tree.left[at].map(|child| (child, low, Some(val))));
    }
    Trace { panels: vec![tree.marked("tree", &culprit), steps.panel()], summary }
}
