//! The meetings by start, the room that each gets, and when the rooms are free afterwards.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable();
    let (mut heap, mut bars, mut busiest) = (BTreeSet::new(), Vec::new(), 0);
    for meeting in list {
        let mut room = heap.len() + 1;
        match heap.first().copied() {
            Some((end, first)) if end <= meeting[0] => {
                heap.pop_first();
                room = first;
            }
            _ => busiest = meeting[0],
        }
        heap.insert((meeting[1], room));
        let ends: Vec<String> = heap.iter().take(4).map(|(end, _)| end.to_string()).collect();
        let more = if heap.len() > 4 { " …" } else { "" };
        bars.push((meeting, format!("room {room}, heap {}{more}", ends.join(" "))));
    }
    Trace {
        panels: vec![intervals::draw("sorted by start", &bars)],
        summary: format!("{}, all in use at time {busiest}.", count(heap.len(), "room")),
    }
}
