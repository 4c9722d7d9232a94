//! The intervals by end, each kept or removed.

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable_by_key(|interval| (interval[1], interval[0]));
    let (mut prev_end, mut kept, mut bars) = (i32::MIN, 0, Vec::new());
    for interval in list {
        let mut remark = format!("remove: starts before {prev_end}");
        if interval[0] >= prev_end {
            (prev_end, kept, remark) = (interval[1], kept + 1, "keep".into());
        }
        bars.push((interval, remark));
    }
    Trace {
        panels: vec![intervals::draw("sorted by end", &bars)],
        summary: format!("Keep {kept} and remove {}.", bars.len() - kept),
    }
}
