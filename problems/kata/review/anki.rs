//! The cards in Anki's text import format.

use super::cards::Card;
use super::subject::Subject;
use crate::kata::note::chapter::is_in_blind_75;
use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::own::AS_WRITTEN;
use crate::kata::note::{Block, Language};

/// Anki passes over a note type that it does not have, so one file suits it in either language.
const HEADERS: &str = "#separator:Tab\n#html:true\n#notetype:Basic\n\
    #deck:leetcode-kata\n#guid column:1\n#tags column:4\n#notetype:基本型\n";

pub const ADVICE: &str = "In Anki's File > Import, check that the note type is Basic. \
    匯入時，筆記類型請選「基本型」。";

pub fn deck(subjects: &[Subject], language: Option<Language>) -> String {
    let rows =
        subjects.iter().flat_map(|one| one.cards.iter().map(move |card| row(one, card, language)));
    HEADERS.to_string() + &rows.collect::<String>()
}

pub fn is_deck(text: &str) -> bool {
    text.starts_with("#separator:Tab\n") && text.contains("\n#deck:leetcode-kata\n")
}

fn row(subject: &Subject, card: &Card, language: Option<Language>) -> String {
    let title = vec![Block::Heading(3, subject.title.clone())];
    // A tag must not give an answer away, so none names a mistake or an untitled card's problem.
    let mut tags = format!("leetcode-kata {:?}", card.topic).to_lowercase();
    let (front, back) = if card.is_untitled {
        (card.question.clone(), [title, card.back()].concat())
    } else {
        tags += &format!(" {}", subject.id);
        tags.extend(subject.chapter.map(|chapter| format!(" chapter::{}", chapter.key)));
        tags.extend(is_in_blind_75(subject.number()).then_some(" blind75"));
        tags.extend(subject.has_own_note.then_some(" own-note"));
        let signature =
            subject.signature.iter().map(|code| Block::Code("rust".into(), code.clone()));
        let front = [title, subject.statement.clone(), signature.collect(), card.question.clone()];
        (front.concat(), card.back())
    };
    let [front, back] =
        [front, back].map(|side| html(&language.map_or(side.clone(), |one| one.keep(&side))));
    format!("leetcode-kata/{}\t{front}\t{back}\t{tags}\n", card.id)
}

/// HTML with no tab, newline or double quote in it, so that the field needs no quoting.
fn html(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(_, text) => format!("<h3>{}</h3>", inline(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", inline(text)),
        Block::Quote(text) => format!("<blockquote>{}</blockquote>", inline(text)),
        Block::Item(marker, text) => format!("<div>{marker} {}</div>", inline(text)),
        Block::Code(kind, text) if kind == AS_WRITTEN => {
            format!("<p style='white-space:pre-wrap'>{}</p>", escape(text))
        }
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
        ("&", "&amp;"),
        ("<", "&lt;"),
        (">", "&gt;"),
        ("\"", "&quot;"),
        ("\t", "&#9;"),
        ("\n", "<br>"),
        // Anki would play these, or typeset them.
        ("[sound:", "&#91;sound:"),
        ("[anki:", "&#91;anki:"),
        ("[latex]", "&#91;latex]"),
        ("[$", "&#91;$"),
    ];
    entities.into_iter().fold(text.into(), |text, (mark, entity)| text.replace(mark, entity))
}
