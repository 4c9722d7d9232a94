//! Drawings for `kata trace` and the failure screen.

mod line;
mod panel;
mod steps;
mod tree;

pub use line::{ROOM, brief, chain, pointers, window};
pub use panel::Panel;
pub use steps::Steps;
pub use tree::tree;

use crate::kata::text::{abridge, harmless, pad, width, wrap};
use crate::kata::value::grid::Cell;

const GAP: usize = 4;

pub struct Trace {
    pub panels: Vec<Panel>,
    /// The answer in a sentence or two.
    pub summary: String,
}

impl Trace {
    /// A path of steps right and down, as "right, right, down".
    pub fn moves(path: &[Cell]) -> String {
        if path.len() < 2 {
            return "nowhere".into();
        }
        abridge(path.windows(2).map(|step| if step[0].0 == step[1].0 { "right" } else { "down" }))
    }

    /// The values along a path, as "1, 3, 1 add up to 5".
    pub fn sum(grid: &[Vec<i32>], path: &[Cell]) -> String {
        let values: Vec<i32> = path.iter().map(|&(r, c)| grid[r][c]).collect();
        format!("{} add up to {}", abridge(&values), values.iter().sum::<i32>())
    }

    pub fn draw(&self, columns: usize) -> String {
        let share = ((columns + GAP) / self.panels.len().max(1)).saturating_sub(GAP);
        // A small table is stacked whole; a large one is cropped anyway, so it may share the width.
        let is_large = self.panels.iter().any(|panel| panel.is_cropped_in(columns));
        let room = if is_large { share } else { columns };
        let drawn = self.panels.iter().map(|panel| panel.draw(room, columns)).collect();
        let mut lines = side_by_side(drawn, columns);
        lines.extend(wrap(&self.summary, columns));
        harmless(&lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
    }
}

/// Blocks of lines next to each other if they fit, and otherwise stacked. A blank line follows.
pub fn side_by_side(blocks: Vec<Vec<String>>, columns: usize) -> Vec<String> {
    let widths: Vec<usize> = blocks.iter().map(|lines| widest(lines) + GAP).collect();
    if blocks.is_empty() || widths.iter().sum::<usize>() > columns + GAP {
        return blocks
            .into_iter()
            .flat_map(|lines| [lines, vec![String::new()]].concat())
            .collect();
    }
    let mut lines = Vec::new();
    for index in 0..=blocks.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = String::new();
        for (block, &wide) in blocks.iter().zip(&widths) {
            line += &pad(block.get(index).map_or("", String::as_str), wide);
        }
        lines.push(line.trim_end().to_string());
    }
    lines
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
}
