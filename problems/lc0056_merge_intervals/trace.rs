//! The intervals by start, and what each does to the last merged interval.

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable();
    let (mut merged, mut bars) = (Grid::new(), Vec::new());
    for interval in list {
        let remark = match merged.last_mut() {
            Some(last) if interval[1] <= last[1] => format!("inside {}", brief(last)),
            Some(last) if interval[0] <= last[1] => {
                last[1] = interval[1];
                format!("extends to {}", brief(last))
            }
            _ => {
                merged.push(interval.clone());
                "append".into()
            }
        };
        bars.push((interval, remark));
    }
    Trace {
        panels: vec![intervals::draw("sorted by start", &bars)],
        summary: format!(
            "{}: {}.",
            count(merged.len(), "merged interval"),
            abridge(merged.iter().map(|interval| brief(interval)))
        ),
    }
}
