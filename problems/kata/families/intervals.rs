//! What the interval problems share: crowded and nearly disjoint lists, and the timeline.

use crate::kata::draw::{Panel, brief};
use crate::kata::rng::Rng;
use crate::kata::value::grid::Grid;

const MAX_BARS: usize = 12;
const MAX_TICKS: i32 = 20;

/// `len` intervals of `shortest` to `longest` units, inside `0..=span`.
pub fn crowded(rng: &mut Rng, len: usize, span: i32, shortest: i32, longest: i32) -> Grid {
    let mut intervals = Grid::new();
    for _ in 0..len {
        let start = rng.range(0..=span - shortest);
        intervals.push(vec![start, span.min(start + rng.range(shortest..=longest))]);
    }
    intervals
}

/// Short lists on a short line, where ends often meet and intervals often nest.
pub fn small(rng: &mut Rng, shortest: i32) -> Vec<Grid> {
    let mut lists = Vec::new();
    for round in 0..900 {
        let span = rng.range(4..=16);
        let longest = rng.range(2..=8);
        lists.push(crowded(rng, 2 + round % 6, span, shortest, longest));
    }
    lists
}

/// `len` intervals of one `width`, in order, the first at `first` and each `stride` after the last.
pub fn evenly(len: i32, first: i32, stride: i32, width: i32) -> Grid {
    (0..len).map(|at| vec![first + at * stride, first + at * stride + width]).collect()
}

pub fn shuffled(rng: &mut Rng, mut intervals: Grid) -> Grid {
    rng.shuffle(&mut intervals);
    intervals
}

/// One bar for each interval, with its remark. A long line is drawn in order, but not to scale.
pub fn draw(title: &str, bars: &[(Vec<i32>, String)]) -> Panel {
    let (shown, hidden) = bars.split_at(bars.len().min(MAX_BARS));
    let mut ticks: Vec<i32> = shown.iter().flat_map(|(ends, _)| ends.clone()).collect();
    ticks.sort_unstable();
    ticks.dedup();
    if let [first, .., last] = ticks[..]
        && last - first < MAX_TICKS
    {
        ticks = (first..=last).collect();
    }
    let wide = shown.iter().map(|(ends, _)| brief(ends).len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (ends, remark) in shown {
        lines.push(format!("{:wide$}  {} {remark}", brief(ends), bar(ends, &ticks)));
    }
    if !hidden.is_empty() {
        lines.push(format!("and {} more", hidden.len()));
    }
    Panel::lines(title, lines)
}

fn bar(ends: &[i32], ticks: &[i32]) -> String {
    let start = 2 * ticks.partition_point(|&tick| tick < ends[0]);
    let end = 2 * ticks.partition_point(|&tick| tick < ends[1]);
    let mut line = vec![' '; 2 * ticks.len()];
    if start == end {
        line[start] = '│';
    } else {
        line[start..end].fill('─');
        line[start] = '├';
        line[end] = '┤';
    }
    String::from_iter(line)
}
