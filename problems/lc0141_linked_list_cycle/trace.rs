use crate::kata::prelude::*;

pub fn draw((values, pos): (Vec<i32>, i32)) -> Trace {
    let entry = usize::try_from(pos).ok();
    let next = |at: usize| if at + 1 < values.len() { Some(at + 1) } else { entry };
    let show = |at: Option<usize>| at.map_or("∅".into(), |at| pointers(&values, &[at]));
    let title = match entry {
        Some(entry) => format!("the tail points to index {entry}"),
        None => "the tail points to nothing".into(),
    };
    let mut steps = Steps::new(&title, &["turn", "slow", "fast"]);
    let head = (!values.is_empty()).then_some(0);
    let (mut slow, mut fast, mut turn) = (head, head, 0);
    let summary = loop {
        steps.add(&[&turn, &show(slow), &show(fast)]);
        let Some(hop) = fast.and_then(next) else {
            break format!("Fast finds the end after {}: no cycle.", count(turn, "turn"));
        };
        if turn > 0 && slow == fast {
            break format!("They meet after {}: a cycle.", count(turn, "turn"));
        }
        (slow, fast, turn) = (slow.and_then(next), next(hop), turn + 1);
    };
    Trace { panels: vec![steps.panel()], summary }
}
