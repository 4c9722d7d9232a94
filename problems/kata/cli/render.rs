//! Lays out a note's blocks for a terminal.

use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::own::lessons::LITERAL;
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
        let mut paragraphs = Vec::new();
        for run in blocks.chunk_by(need_no_gap) {
            let lines: Vec<String> = run.iter().flat_map(|block| self.lines(block)).collect();
            paragraphs.push(lines.join("\n"));
        }
        paragraphs.join("\n\n")
    }

    fn paint_each(&self, style: Style, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        lines.into_iter().map(|line| self.paint(style, &line)).collect()
    }

    fn lines(&self, block: &Block) -> Vec<String> {
        match block {
            Block::Heading(level, text) => self.heading(*level, &without_markup(text)),
            Block::Code(kind, text) if kind == HEADING_AS_WRITTEN => {
                self.heading(2, &unmarked(text))
            }
            Block::Paragraph(text) if is_bold(block) => {
                self.paint_each(Style::Bold, self.prose("", "", text))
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
            Block::Code(kind, text) if kind == LITERAL => {
                let lines = text.lines().map(|line| wrap(line, self.columns - 2));
                lines.flat_map(|parts| indented("", "  ", parts)).collect()
            }
            Block::Code(kind, text) if kind == "text" => {
                self.paint_each(Style::Cyan, text.lines().flat_map(|line| self.drawing(line)))
            }
            // Source code is neither indented nor wrapped, so that it can be pasted.
            Block::Code(_, code) => self.paint_each(Style::Cyan, code.lines().map(String::from)),
            Block::Table(rows) => self.table(rows),
        }
    }

    fn heading(&self, level: usize, text: &str) -> Vec<String> {
        let mut lines = wrap(text, self.columns);
        let rule = ["═", "─"].get(level - 1).map(|rule| rule.repeat(width(&lines[0])));
        lines.extend(rule);
        self.paint_each(Style::Bold, lines)
    }

    fn prose(&self, first: &str, later: &str, text: &str) -> Vec<String> {
        indented(first, later, stacked(text, self.columns - width(later)))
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

    /// A long line goes on under its own start, unless it is code with no fence around it.
    fn as_written(&self, line: &str) -> Vec<String> {
        if looks_like_code(line) {
            return vec![line.into()];
        }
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
        indented(&margin, &format!("{margin}    "), parts)
    }

    fn table(&self, rows: &[Vec<String>]) -> Vec<String> {
        let mut widths = natural_widths(rows);
        while total_width(&widths) > self.columns
            && let Some(widest) = widths.iter_mut().filter(|wide| **wide > 2).max()
        {
            *widest -= 1;
        }
        let drawn: Vec<Vec<String>> = rows.iter().map(|row| draw_row(row, &widths)).collect();
        let is_tall = drawn.iter().skip(1).any(|row| row.len() > 1);
        let mut lines = Vec::new();
        for (index, row) in drawn.into_iter().enumerate() {
            if index == 1 || index > 1 && is_tall {
                lines.push(self.paint(Style::Dim, &"─".repeat(total_width(&widths))));
            }
            lines.extend(row);
        }
        lines
    }
}

fn need_no_gap(block: &Block, next: &Block) -> bool {
    matches!((block, next), (Block::Item(..), Block::Item(..))) || is_bold(block) && is_bold(next)
}

fn indented(first: &str, later: &str, mut lines: Vec<String>) -> Vec<String> {
    for (index, line) in lines.iter_mut().enumerate() {
        line.insert_str(0, if index == 0 { first } else { later });
    }
    lines
}

/// Whether a line opens a function, or is indented as a body is and is no list item.
fn looks_like_code(line: &str) -> bool {
    let is_item = ["- ", "* ", "+ "].iter().any(|mark| line.trim_start().starts_with(mark));
    !is_item && ["    ", "def ", "fn ", "pub fn "].iter().any(|start| line.starts_with(start))
}

/// Of each column, with nothing wrapped.
fn natural_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (cell, widest) in row.iter().zip(&mut widths) {
            for line in stacked(cell, usize::MAX) {
                *widest = width(&line).max(*widest);
            }
        }
    }
    widths
}

fn total_width(widths: &[usize]) -> usize {
    widths.iter().sum::<usize>() + COLUMN_GAP.len() * widths.len().saturating_sub(1)
}

fn draw_row(row: &[String], widths: &[usize]) -> Vec<String> {
    let cells: Vec<Vec<String>> =
        row.iter().zip(widths).map(|(cell, &wide)| stacked(cell, wide)).collect();
    let mut lines = Vec::new();
    for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = String::new();
        for (cell, &wide) in cells.iter().zip(widths) {
            line += &pad(cell.get(index).map_or("", String::as_str), wide);
            line += COLUMN_GAP;
        }
        lines.push(line.trim_end().into());
    }
    lines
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
    let mut plain = String::new();
    for span in spans(text) {
        let (Span::Plain(words) | Span::Code(words) | Span::Bold(words) | Span::Link(words, _)) =
            span;
        plain += words;
        if let Span::Link(_, target) = span
            && target.starts_with("http")
        {
            plain += &format!(": {target}");
        }
    }
    plain
}
