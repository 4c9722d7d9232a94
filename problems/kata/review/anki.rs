//! The cards in Anki's text import format.

use super::cards::Card;
use super::subject::Subject;
use crate::kata::note::Block;
use crate::kata::note::markdown::{Span, spans};

const HEADERS: &str = "#separator:Tab\n#html:true\n#notetype:Basic\n\
    #deck:leetcode-kata\n#guid column:1\n#tags column:4\n";

pub fn deck(subjects: &[Subject]) -> String {
    let rows = subjects.iter().flat_map(|one| one.cards.iter().map(move |card| row(one, card)));
    HEADERS.to_string() + &rows.collect::<String>()
}

fn row(subject: &Subject, card: &Card) -> String {
    let title = vec![Block::Heading(3, subject.title.clone())];
    // A tag must not give an answer away, so none names a mistake or an untitled card's problem.
    let mut tags = format!("leetcode-kata {:?}", card.topic).to_lowercase();
    let (front, back) = if card.is_untitled {
        (card.question.clone(), [title, card.answer.clone()].concat())
    } else {
        tags += &format!(" {}", subject.id);
        let signature =
            subject.signature.iter().map(|code| Block::Code("rust".into(), code.clone()));
        let front = [title, subject.statement.clone(), signature.collect(), card.question.clone()];
        (front.concat(), card.answer.clone())
    };
    format!("leetcode-kata/{}\t{}\t{}\t{tags}\n", card.id, html(&front), html(&back))
}

/// HTML with no tab, newline or double quote in it, so that the field needs no quoting.
fn html(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(_, text) => format!("<h3>{}</h3>", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", inline(text)),
        Block::Quote(text) => format!("<blockquote>{}</blockquote>", inline(text)),
        Block::Item(marker, text) => format!("<div>{marker} {}</div>", inline(text)),
        Block::Code(_, code) => format!("<pre style='white-space:pre-wrap'>{}</pre>", escape(code)),
        Block::Table(rows) => {
            let cell = |text: &String| format!("<td>{}</td>", inline(text));
            let row = |cells: &Vec<String>| {
                format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>())
            };
            format!("<table>{}</table>", rows.iter().map(row).collect::<String>())
        }
    };
    format!("<div style='text-align:left'>{}</div>", blocks.iter().map(block).collect::<String>())
}

fn inline(text: &str) -> String {
    let span = |span| match span {
        Span::Plain(words) | Span::Link(words, _) => escape(words),
        Span::Code(code) => format!("<code>{}</code>", escape(code)),
        Span::Bold(words) => format!("<b>{}</b>", escape(words)),
    };
    spans(text).into_iter().map(span).collect()
}

fn escape(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
        ('"', "&quot;"),
        ('\t', "&#9;"),
        ('\n', "<br>"),
    ];
    entities.into_iter().fold(text.into(), |text, (letter, entity)| text.replace(letter, entity))
}
