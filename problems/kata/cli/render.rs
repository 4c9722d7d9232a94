//! Lays out a note's blocks for a terminal.

use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::own::marks::unmarked;
use crate::kata::note::own::{AS_WRITTEN, HEADING_AS_WRITTEN};
use crate::kata::note::{Block, halves};
use crate::kata::text::{pad, width, wrap};

const COLUMN_GAP: &str = "  ";

/// The number is the terminal's code for it.
#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Dim = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

pub struct Renderer {
    pub columns: usize,
    pub has_colour: bool,
}

impl Renderer {
    pub fn paint(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("\x1b[{}m{text}\x1b[0m", style as u8) } else { text.into() }
    }

    pub fn render(&self, blocks: &[Block]) -> String {
        let is_tight = |a: &Block, b: &Block| {
            matches!((a, b), (Block::Item(..), Block::Item(..))) || is_bold(a) && is_bold(b)
        };
        let run = |run: &[Block]| {
            run.iter().flat_map(|block| self.lines(block)).collect::<Vec<_>>().join("\n")
        };
        blocks.chunk_by(is_tight).map(run).collect::<Vec<_>>().join("\n\n")
    }

    fn lines(&self, block: &Block) -> Vec<String> {
        let painted =
            |style, lines: Vec<String>| lines.iter().map(|line| self.paint(style, line)).collect();
        match block {
            Block::Heading(level, text) => self.heading(*level, &without_markup(text)),
            Block::Code(kind, text) if kind == HEADING_AS_WRITTEN => {
                self.heading(2, &unmarked(text))
            }
            Block::Paragraph(text) if is_bold(block) => {
                painted(Style::Bold, self.prose("", "", text))
            }
            Block::Paragraph(text) if is_row_of_files(text) => self.files(text),
            Block::Paragraph(text) => self.prose("", "", text),
            Block::Quote(text) => self.prose("│ ", "│ ", text),
            Block::Item(marker, text) => {
                self.prose(&format!("{marker} "), &" ".repeat(marker.len() + 1), text)
            }
            Block::Code(kind, text) if kind == AS_WRITTEN => {
                text.lines().flat_map(|line| self.as_written(line)).collect()
            }
            Block::Code(kind, text) if kind == "text" => {
                painted(Style::Cyan, text.lines().flat_map(|line| self.drawing(line)).collect())
            }
            // Source code is neither indented nor wrapped, so that it can be pasted.
            Block::Code(_, code) => painted(Style::Cyan, code.lines().map(String::from).collect()),
            Block::Table(rows) => self.table(rows),
        }
    }

    fn heading(&self, level: usize, text: &str) -> Vec<String> {
        let mut lines = wrap(text, self.columns);
        let rule = ["═", "─"].get(level - 1).map(|rule| rule.repeat(width(&lines[0])));
        lines.extend(rule);
        lines.iter().map(|line| self.paint(Style::Bold, line)).collect()
    }

    fn prose(&self, first: &str, later: &str, text: &str) -> Vec<String> {
        let lines = stacked(text, self.columns - width(later));
        let indent = |(index, line)| format!("{}{line}", if index == 0 { first } else { later });
        lines.into_iter().enumerate().map(indent).collect()
    }

    /// A terminal cannot follow a link, so each file gets a line with its path.
    fn files(&self, text: &str) -> Vec<String> {
        let mut lines = Vec::new();
        for span in spans(text) {
            if let Span::Link(words, target) = span {
                let path = target.trim_start_matches("../");
                lines.extend(wrap(&format!("{words}: {path}"), self.columns));
            }
        }
        lines
    }

    /// A long line goes on under its own start.
    fn as_written(&self, line: &str) -> Vec<String> {
        let margin = (line.len() - line.trim_start_matches(' ').len()).min(self.columns / 2);
        let parts = wrap(&unmarked(line), self.columns - margin);
        parts.iter().map(|part| format!("{:margin$}{part}", "")).collect()
    }

    fn drawing(&self, line: &str) -> Vec<String> {
        let line = format!("  {line}");
        let margin = " ".repeat(line.len() - line.trim_start().len());
        if width(&line) <= self.columns {
            return vec![line.trim_end().into()];
        }
        let parts = wrap(&line, self.columns.saturating_sub(margin.len() + 4));
        parts
            .iter()
            .enumerate()
            .map(|(index, part)| format!("{margin}{}{part}", if index == 0 { "" } else { "    " }))
            .collect()
    }

    fn table(&self, rows: &[Vec<String>]) -> Vec<String> {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
        let natural = |column| {
            cells(column)
                .flat_map(|cell| stacked(cell, usize::MAX))
                .map(|line| width(&line))
                .max()
                .unwrap_or(0)
        };
        let mut widths: Vec<usize> = (0..count).map(natural).collect();
        let total = |widths: &[usize]| {
            widths.iter().sum::<usize>() + COLUMN_GAP.len() * count.saturating_sub(1)
        };
        while total(&widths) > self.columns
            && let Some(widest) = widths.iter_mut().filter(|wide| **wide > 2).max()
        {
            *widest -= 1;
        }

        let draw_row = |row: &Vec<String>| {
            let cells: Vec<Vec<String>> =
                row.iter().zip(&widths).map(|(cell, &wide)| stacked(cell, wide)).collect();
            let line = |index: usize| {
                let parts = cells
                    .iter()
                    .zip(&widths)
                    .map(|(cell, &wide)| pad(cell.get(index).map_or("", String::as_str), wide));
                parts.collect::<Vec<_>>().join(COLUMN_GAP).trim_end().to_string()
            };
            (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect::<Vec<_>>()
        };
        let drawn: Vec<Vec<String>> = rows.iter().map(draw_row).collect();
        let is_tall = drawn.iter().skip(1).any(|row| row.len() > 1);
        let mut lines = Vec::new();
        for (index, row) in drawn.into_iter().enumerate() {
            if index == 1 || index > 1 && is_tall {
                lines.push(self.paint(Style::Dim, &"─".repeat(total(&widths))));
            }
            lines.extend(row);
        }
        lines
    }
}

/// Whether a paragraph is only links to the repository's files, as a note's last is.
fn is_row_of_files(text: &str) -> bool {
    text.starts_with('[')
        && spans(text).iter().all(|span| match span {
            Span::Link(_, target) => target.starts_with("../"),
            other => matches!(other, Span::Plain("" | " · ")),
        })
}

fn is_bold(block: &Block) -> bool {
    let Block::Paragraph(text) = block else { return false };
    matches!(spans(text)[..], [Span::Plain(""), Span::Bold(_), Span::Plain("")])
}

/// Wrapped lines, with the Chinese half of a text under the English half.
fn stacked(text: &str, columns: usize) -> Vec<String> {
    let parts = halves(text).map_or(vec![text], |(english, chinese)| vec![english, chinese]);
    parts.into_iter().flat_map(|part| wrap(&without_markup(part), columns)).collect()
}

fn without_markup(text: &str) -> String {
    let span = |span| match span {
        Span::Link(words, target) if target.starts_with("http") => format!("{words}: {target}"),
        Span::Plain(words) | Span::Code(words) | Span::Bold(words) | Span::Link(words, _) => {
            words.into()
        }
    };
    spans(text).into_iter().map(span).collect()
}
