//! The intervals by start, and what each does to the last block.

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable();
    let (mut blocks, mut bars) = (Grid::new(), Vec::new());
    for interval in list {
        let remark = match blocks.last_mut() {
            Some(last) if interval[1] <= last[1] => format!("inside {}", brief(last)),
            Some(last) if interval[0] <= last[1] => {
                last[1] = interval[1];
                format!("extends to {}", brief(last))
            }
            _ => {
                blocks.push(interval.clone());
                "new block".into()
            }
        };
        bars.push((interval, remark));
    }
    Trace {
        panels: vec![intervals::draw("sorted by start", &bars)],
        summary: format!(
            "{}: {}.",
            count(blocks.len(), "block"),
            abridge(blocks.iter().map(|block| brief(block)))
        ),
    }
}
