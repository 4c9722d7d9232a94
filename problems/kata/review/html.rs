//! A note's text as HTML, on one line, for the deck and the sheet.

use crate::kata::note::Block;
use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::own::AS_WRITTEN;
use crate::kata::note::own::lessons::LITERAL;
use crate::kata::note::own::marks::{Run, runs};

pub const PRE: &str = "<pre style='white-space:pre-wrap'>";

pub fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(_, text) => format!("<h3>{}</h3>", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", inline(text)),
        Block::Quote(text) => format!("<blockquote>{}</blockquote>", inline(text)),
        Block::Item(marker, text) => format!("<div>{marker} {}</div>", inline(text)),
        Block::Code(kind, text) if kind == AS_WRITTEN => {
            let lines: Vec<String> = text.lines().map(own_line).collect();
            format!("<p style='white-space:pre-wrap'>{}</p>", lines.join("<br>"))
        }
        Block::Code(kind, text) if kind == LITERAL => {
            format!("<p style='white-space:pre-wrap'>{}</p>", escape(text))
        }
        Block::Code(_, code) => format!("{PRE}{}</pre>", escape(code)),
        Block::Table(rows) => {
            format!("<table>{}</table>", rows.iter().map(|cells| row(cells)).collect::<String>())
        }
    }
}

fn row(cells: &[String]) -> String {
    let cells: String = cells.iter().map(|text| format!("<td>{}</td>", inline(text))).collect();
    format!("<tr>{cells}</tr>")
}

/// A line of our Markdown. A link keeps its words alone.
pub fn inline(text: &str) -> String {
    let mut html = String::new();
    for span in spans(text) {
        html += &match span {
            Span::Plain(words) | Span::Link(words, _) => escape(words),
            Span::Code(text) => code(text),
            Span::Bold(words) => format!("<b>{}</b>", escape(words)),
        };
    }
    html
}

/// A line that the learner wrote.
pub fn own_line(line: &str) -> String {
    let mut html = String::new();
    for run in runs(line) {
        html += &match run {
            Run::Text(words) => escape(words),
            Run::Code(text) => code(text),
        };
    }
    html
}

pub fn code(text: &str) -> String {
    format!("<code>{}</code>", escape(text))
}

pub fn escape(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            '\t' => html += "&#9;",
            '\n' => html += "<br>",
            _ => html.push(letter),
        }
    }
    html
}
