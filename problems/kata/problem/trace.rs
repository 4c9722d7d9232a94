//! The input and the filled table side by side, with the answer marked.

use std::fmt::Display;
use std::ops::Range;

use super::grid::Cell;
use crate::kata::text::{abridge, pad, width, wrap};

const GAP: usize = 4;
const MAX_ROWS: usize = 12;

pub struct Trace {
    pub panels: Vec<Panel>,
    /// The answer in a sentence or two.
    pub summary: String,
}

pub struct Panel {
    title: String,
    cells: Vec<Vec<String>>,
    marked: Vec<Cell>,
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
        let values = || path.iter().map(|&(r, c)| grid[r][c]);
        format!("{} add up to {}", abridge(values()), values().sum::<i32>())
    }

    pub fn draw(&self, columns: usize) -> String {
        let share = (columns + GAP) / self.panels.len().max(1) - GAP;
        // A small table is stacked whole; a large one is cropped anyway, so it may share the width.
        let is_large = self.panels.iter().any(|panel| !panel.is_whole_in(columns));
        let room = if is_large { share } else { columns };
        let drawn: Vec<Vec<String>> = self.panels.iter().map(|panel| panel.draw(room)).collect();
        let widest = |lines: &Vec<String>| lines.iter().map(|line| width(line)).max().unwrap_or(0);
        let widths: Vec<usize> = drawn.iter().map(|lines| widest(lines) + GAP).collect();

        let mut lines = Vec::new();
        if widths.iter().sum::<usize>() <= columns + GAP {
            for index in 0..drawn.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = drawn.iter().map(|panel| panel.get(index).map_or("", String::as_str));
                lines.push(parts.zip(&widths).map(|(part, &wide)| pad(part, wide)).collect());
            }
            lines.push(String::new());
        } else {
            lines.extend(
                drawn.into_iter().flat_map(|panel| panel.into_iter().chain([String::new()])),
            );
        }
        lines.extend(wrap(&self.summary, columns));
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}

impl Panel {
    /// The `marked` cells are drawn in brackets. A table too large to draw is cropped to the first.
    pub fn new<T: Display>(title: &str, cells: &[Vec<T>], marked: &[Cell]) -> Self {
        let cells = cells.iter().map(|row| row.iter().map(T::to_string).collect()).collect();
        Self { title: title.into(), cells, marked: marked.to_vec() }
    }

    fn cols(&self) -> usize {
        self.cells.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn cell_width(&self) -> usize {
        self.cells.iter().flatten().map(|cell| width(cell)).max().unwrap_or(0)
    }

    fn is_whole_in(&self, columns: usize) -> bool {
        self.cells.len() <= MAX_ROWS && self.cols() * (self.cell_width() + 2) <= columns
    }

    fn draw(&self, columns: usize) -> Vec<String> {
        let (all_rows, all_cols, wide) = (self.cells.len(), self.cols(), self.cell_width());
        let (mut rows, mut cols) = (0..all_rows, 0..all_cols);
        let mut lines = vec![self.title.clone()];
        if !self.is_whole_in(columns) {
            let (top, left) = self.marked.first().copied().unwrap_or((0, 0));
            rows = window(top, MAX_ROWS - 4, all_rows);
            cols = window(left, (columns / (wide + 2)).max(1), all_cols);
            let (bottom, right) = (rows.end - 1, cols.end - 1);
            let (top, left) = (rows.start, cols.start);
            lines.push(format!("[{top}..={bottom}][{left}..={right}] of {all_rows}×{all_cols}"));
        }
        for r in rows {
            let shown = self.cells[r].iter().enumerate().filter(|(c, _)| cols.contains(c));
            let draw_cell = |(c, cell): (usize, &String)| match self.marked.contains(&(r, c)) {
                true => format!("[{cell:>wide$}]"),
                false => format!(" {cell:>wide$} "),
            };
            lines.push(shown.map(draw_cell).collect());
        }
        lines
    }
}

/// Up to `length` indices below `total`, starting at `start` if there is room.
fn window(start: usize, length: usize, total: usize) -> Range<usize> {
    let end = (start + length).min(total);
    end.saturating_sub(length)..end
}
