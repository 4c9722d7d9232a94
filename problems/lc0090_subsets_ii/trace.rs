//! The tree of calls, with the copies that each loop tries and skips.

use crate::kata::prelude::*;

pub fn draw(mut nums: Vec<i32>) -> Trace {
    nums.sort_unstable();
    let mut steps = Steps::new("calls", &["path (recorded)", "the rest, [tried] or skipped"]);
    let mut calls = vec![(Vec::new(), 0)];
    let mut recorded = 0;
    while let Some((path, start)) = calls.pop() {
        let rest = &nums[start..];
        let tried: Vec<usize> =
            (0..rest.len()).filter(|&i| i == 0 || rest[i] != rest[i - 1]).collect();
        steps.add(&[&("· ".repeat(path.len()) + &brief(&path)), &pointers(rest, &tried)]);
        recorded += 1;
        for &i in tried.iter().rev() {
            calls.push(([&path[..], &[rest[i]]].concat(), start + i + 1));
        }
    }
    let summary =
        format!("{recorded} distinct subsets, from {} choices of positions.", 1 << nums.len());
    Trace { panels: vec![steps.panel()], summary }
}
