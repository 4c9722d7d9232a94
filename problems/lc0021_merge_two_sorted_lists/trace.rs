use crate::kata::prelude::*;

pub fn draw(list1: Vec<i32>, list2: Vec<i32>) -> Trace {
    let mut steps = Steps::new("attach the smaller head", &["list1", "list2", "merged"]);
    let (mut first, mut second, mut merged) = (&list1[..], &list2[..], Vec::new());
    loop {
        steps.add(&[&chain(first), &chain(second), &chain(&merged)]);
        let (Some(a), Some(b)) = (first.first(), second.first()) else { break };
        let smaller = if a <= b { &mut first } else { &mut second };
        merged.push(smaller[0]);
        *smaller = &smaller[1..];
    }
    let rest = [first, second].concat();
    merged.extend(&rest);
    let summary = format!("Attaching the rest, {}, gives {}.", chain(&rest), chain(&merged));
    Trace { panels: vec![steps.panel()], summary }
}
