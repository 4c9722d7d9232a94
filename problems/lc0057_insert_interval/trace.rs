//! Each old interval's place beside the new one, which grows as it merges with them.

use crate::kata::prelude::*;

pub fn draw(list: Grid, mut new: Vec<i32>) -> Trace {
    let mut bars = vec![(new.clone(), "new".to_string())];
    let mut absorbed = 0;
    for interval in list {
        let remark = if interval[1] < new[0] {
            "before".into()
        } else if interval[0] > new[1] {
            "after".into()
        } else {
            new = vec![new[0].min(interval[0]), new[1].max(interval[1])];
            absorbed += 1;
            format!("merge: {}", brief(&new))
        };
        bars.push((interval, remark));
    }
    Trace {
        panels: vec![intervals::draw("intervals", &bars)],
        summary: format!("{} takes the place of {}.", brief(&new), count(absorbed, "interval")),
    }
}
