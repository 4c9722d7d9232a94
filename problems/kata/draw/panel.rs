//! One titled part of a trace: a table of cells, or lines that are already drawn.

use std::fmt::Display;
use std::ops::Range;

use crate::kata::text::{count, shorten, width};
use crate::kata::value::grid::Cell;
use crate::kata::value::nodes::Nodes;

const MAX_ROWS: usize = 12;
const MAX_LINES: usize = 28;

pub struct Panel {
    title: String,
    body: Body,
}

enum Body {
    Table(Table),
    Lines(Vec<String>),
}

struct Table {
    cells: Vec<Vec<String>>,
    marked: Vec<Cell>,
}

impl Panel {
    /// The `marked` cells are drawn in brackets. A table too large to draw is cropped to the first.
    pub fn new<T: Display>(title: &str, cells: &[Vec<T>], marked: &[Cell]) -> Self {
        let mut texts = vec![Vec::new(); cells.len()];
        for r in 0..cells.len() {
            for c in 0..cells[r].len() {
                texts[r].push(cells[r][c].to_string());
            }
        }
        let table = Table { cells: texts, marked: marked.to_vec() };
        Self { title: title.into(), body: Body::Table(table) }
    }

    pub fn lines(title: &str, mut lines: Vec<String>) -> Self {
        if lines.len() > MAX_LINES {
            let more = count(lines.drain(MAX_LINES - 1..).len(), "more line");
            lines.push(format!("⋮ {more}"));
        }
        Self { title: title.into(), body: Body::Lines(lines) }
    }

    pub fn tree(title: &str, nodes: &Nodes, labels: &[String]) -> Self {
        Self::lines(title, super::tree::tree(nodes, &|at| labels[at].clone()))
    }

    pub(super) fn is_cropped_in(&self, columns: usize) -> bool {
        matches!(&self.body, Body::Table(table) if !table.is_whole_in(columns))
    }

    /// A table keeps to its `share` of the screen's `columns`.
    pub(super) fn draw(&self, share: usize, columns: usize) -> Vec<String> {
        let body = match &self.body {
            Body::Table(table) => table.draw(share),
            Body::Lines(lines) => lines.iter().map(|line| shorten(line, columns)).collect(),
        };
        [vec![shorten(&self.title, columns)], body].concat()
    }
}

impl Table {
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
        let all_rows = self.cells.len();
        let all_cols = self.cols();
        let wide = self.cell_width();
        let mut rows = 0..all_rows;
        let mut cols = 0..all_cols;
        let mut lines = Vec::new();
        if !self.is_whole_in(columns) {
            let (top, left) = self.marked.first().copied().unwrap_or((0, 0));
            rows = window(top, MAX_ROWS - 4, all_rows);
            cols = window(left, (columns / (wide + 2)).max(1), all_cols);
            let bottom = rows.end - 1;
            let right = cols.end - 1;
            let top = rows.start;
            let left = cols.start;
            lines.push(format!("[{top}..={bottom}][{left}..={right}] of {all_rows}×{all_cols}"));
        }
        for r in rows {
            let mut line = String::new();
            for (c, cell) in self.cells[r].iter().enumerate().filter(|(c, _)| cols.contains(c)) {
                if self.marked.contains(&(r, c)) {
                    line += &format!("[{cell:>wide$}]");
                } else {
                    line += &format!(" {cell:>wide$} ");
                }
            }
            lines.push(line);
        }
        lines
    }
}

/// Up to `length` indices below `total`, starting at `start` if there is room.
fn window(start: usize, length: usize, total: usize) -> Range<usize> {
    let end = (start + length).min(total);
    end.saturating_sub(length)..end
}
