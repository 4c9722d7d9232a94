//! The heap before each turn, in sorted order.

use crate::kata::prelude::*;

pub fn draw(mut stones: Vec<i32>) -> Trace {
    let mut steps = Steps::new("max-heap, top last", &["heap", "popped", "pushed"]);
    stones.sort();
    while let [.., second, first] = stones[..] {
        let rest = first - second;
        let pushed = if rest > 0 { rest.to_string() } else { "nothing".into() };
        steps.add(&[&brief(&stones), &format!("{first}, {second}"), &pushed]);
        stones.truncate(stones.len() - 2);
        if rest > 0 {
            stones.insert(stones.partition_point(|&stone| stone < rest), rest);
        }
    }
    steps.add(&[&brief(&stones), &"", &""]);
    let summary = match stones.first() {
        Some(stone) => format!("The last stone weighs {stone}."),
        None => "No stone is left, so the answer is 0.".into(),
    };
    Trace { panels: vec![steps.panel()], summary }
}
