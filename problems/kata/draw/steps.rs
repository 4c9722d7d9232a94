//! A table with a row for each step of an algorithm.

use std::fmt::Display;

use super::panel::Panel;
use crate::kata::text::{count, pad, shorten, width};

const MAX_STEPS: usize = 24;
const COLUMNS: usize = 80;
const GAP: usize = 2;

pub struct Steps {
    title: String,
    /// The headings come first.
    rows: Vec<Vec<String>>,
    left_out: usize,
}

impl Steps {
    pub fn new(title: &str, headings: &[&str]) -> Self {
        let headings = headings.iter().map(|heading| heading.to_string()).collect();
        Self { title: title.into(), rows: vec![headings], left_out: 0 }
    }

    pub fn add(&mut self, cells: &[&dyn Display]) {
        if self.rows.len() > MAX_STEPS {
            self.left_out += 1;
        } else {
            self.rows.push(cells.iter().map(|cell| cell.to_string()).collect());
        }
    }

    pub fn panel(self) -> Panel {
        let mut widths: Vec<usize> = (0..).map_while(|column| self.widest(column)).collect();
        while widths.iter().map(|wide| wide + GAP).sum::<usize>() > COLUMNS + GAP
            && let Some(widest) = widths.iter_mut().filter(|wide| **wide > 1).max()
        {
            *widest -= 1;
        }
        let mut lines = Vec::new();
        for row in &self.rows {
            let mut line = String::new();
            for (cell, &wide) in row.iter().zip(&widths) {
                line += &pad(&shorten(cell, wide), wide + GAP);
            }
            lines.push(line.trim_end().to_string());
        }
        if self.left_out > 0 {
            lines.push(format!("⋮ {}", count(self.left_out, "more step")));
        }
        Panel::lines(&self.title, lines)
    }

    /// `None` past the last column.
    fn widest(&self, column: usize) -> Option<usize> {
        self.rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max()
    }
}
