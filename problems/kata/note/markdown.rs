//! The part of Markdown that notes use.

use crate::kata::text::is_wide;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Heading(usize, String),
    Paragraph(String),
    Quote(String),
    /// A list item: its marker, such as `-` or `1.`, and its text.
    Item(String, String),
    /// A fenced block: its language and its text.
    Code(String, String),
    Table(Vec<Vec<String>>),
}

impl Block {
    /// Its text, or that of each of its cells.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::Heading(_, text)
            | Self::Paragraph(text)
            | Self::Quote(text)
            | Self::Item(_, text)
            | Self::Code(_, text) => vec![text],
            Self::Table(rows) => rows.iter().flatten().map(String::as_str).collect(),
        }
    }
}

pub fn parse(markdown: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = markdown.trim_start_matches('\u{FEFF}').lines();
    let mut follows_blank = true;
    while let Some(line) = lines.next() {
        let line = if is_fold(line.trim()) { "" } else { line.trim() };
        if line.starts_with("```") {
            let (fence, language) = line.split_at(line.len() - line.trim_start_matches('`').len());
            let code: Vec<&str> = lines.by_ref().take_while(|line| line.trim() != fence).collect();
            blocks.push(Block::Code(language.into(), code.join("\n")));
        } else if !line.is_empty() {
            match (blocks.last_mut().filter(|_| !follows_blank), parse_line(line)) {
                (Some(Block::Table(rows)), Block::Table(more)) => rows.extend(more),
                (Some(Block::Quote(text)), Block::Quote(more))
                | (Some(Block::Paragraph(text) | Block::Item(_, text)), Block::Paragraph(more)) => {
                    if !(text.ends_with(is_wide) && more.starts_with(is_wide)) {
                        text.push(' ');
                    }
                    text.push_str(&more);
                }
                (_, block) => blocks.push(block),
            }
        }
        follows_blank = line.is_empty();
    }
    blocks
}

/// These lines fold the hints away on a code host, and mean nothing anywhere else.
fn is_fold(line: &str) -> bool {
    ["<details>", "<summary>", "</details>"].iter().any(|tag| line.starts_with(tag))
}

/// The text before the `<!-- comment -->` that ends it, and the comment.
pub fn split_off_comment(text: &str) -> Option<(&str, &str)> {
    let (shown, comment) = text.strip_suffix("-->")?.split_once("<!--")?;
    Some((shown.trim_end(), comment.trim()))
}

/// The text before the `code` that ends it, and the code.
pub fn split_off_code(text: &str) -> Option<(&str, &str)> {
    let (before, code) = text.strip_suffix('`')?.rsplit_once('`')?;
    Some((before.trim_end(), code))
}

fn parse_line(line: &str) -> Block {
    let (marker, rest) = line.split_once(' ').unwrap_or((line, ""));
    let is_numbered = marker.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    if line.starts_with('|') {
        let is_rule = line.chars().all(|letter| "|-: ".contains(letter));
        let cells = line.trim_matches('|').split('|').map(|cell| cell.trim().to_string());
        Block::Table(if is_rule { Vec::new() } else { vec![cells.collect()] })
    } else if marker.chars().all(|letter| letter == '#') {
        Block::Heading(marker.len(), rest.into())
    } else if marker == ">" {
        Block::Quote(rest.into())
    } else if marker == "-" || marker == "*" || is_numbered {
        Block::Item(marker.into(), rest.into())
    } else {
        Block::Paragraph(line.into())
    }
}

/// A run of text within a block.
#[derive(Debug, PartialEq)]
pub enum Span<'a> {
    Plain(&'a str),
    Code(&'a str),
    Bold(&'a str),
    /// The text, then the target.
    Link(&'a str, &'a str),
}

pub fn spans(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    let mut rest = text;
    while let Some((at, (span, after))) = rest
        .match_indices(['`', '*', '['])
        .find_map(|(at, _)| Some((at, marked_span(&rest[at..])?)))
    {
        spans.extend([Span::Plain(&rest[..at]), span]);
        rest = after;
    }
    spans.push(Span::Plain(rest));
    spans
}

/// The span that starts `text`, if it is not plain, and what follows it.
fn marked_span(text: &str) -> Option<(Span<'_>, &str)> {
    if let Some(rest) = text.strip_prefix('`') {
        rest.split_once('`').map(|(code, after)| (Span::Code(code), after))
    } else if let Some(rest) = text.strip_prefix("**") {
        rest.split_once("**").map(|(bold, after)| (Span::Bold(bold), after))
    } else {
        let (label, rest) = text.strip_prefix('[')?.split_once(']')?;
        let (target, after) = rest.strip_prefix('(')?.split_once(')')?;
        Some((Span::Link(label, target), after))
    }
}
