//! The meetings by start, the room that each gets, and when the rooms are free afterwards.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

pub fn draw(mut list: Grid) -> Trace {
    list.sort_unstable();
    let (mut free_at, mut bars, mut busiest) = (BTreeSet::new(), Vec::new(), 0);
    for meeting in list {
        let mut room = free_at.len() + 1;
        match free_at.first().copied() {
            Some((end, first)) if end <= meeting[0] => {
                free_at.pop_first();
                room = first;
            }
            _ => busiest = meeting[0],
        }
        free_at.insert((meeting[1], room));
        let ends: Vec<String> = free_at.iter().take(4).map(|(end, _)| end.to_string()).collect();
        let more = if free_at.len() > 4 { " …" } else { "" };
        bars.push((meeting, format!("room {room}, heap {}{more}", ends.join(" "))));
    }
    Trace {
        panels: vec![intervals::draw("sorted by start", &bars)],
        summary: format!("{}, all in use at time {busiest}.", count(free_at.len(), "room")),
    }
}
