//! The cards in Anki's text import format.

use super::cards::Card;
use super::html;
use super::subject::Subject;
use crate::kata::note::{Block, Language};
use crate::kata::problem::Toolchain;

/// Anki passes over a note type that it does not have, so one file suits it in either language.
/// There is no column of tags, since an import would put it in the place of the learner's own.
const HEADERS: &str = "\
#separator:Tab
#html:true
#notetype:Basic
#deck:leetcode-kata
#guid column:1
#deck column:4
#tags:leetcode-kata
#if matches:update current
#notetype:基本型
";

pub const ADVICE: &str = "In Anki's File > Import, check that the note type is Basic. \
    匯入時，筆記類型請選「基本型」。";

pub fn is_deck(text: &str) -> bool {
    text.starts_with("#separator:Tab\n") && text.contains("\n#deck:leetcode-kata\n")
}

pub struct Deck {
    pub language: Option<Language>,
    /// The language of the signatures. With `None` there are none.
    pub toolchain: Option<Toolchain>,
}

impl Deck {
    pub fn write(&self, subjects: &[&Subject]) -> String {
        let mut text = HEADERS.to_string();
        for subject in subjects {
            for card in &subject.cards {
                text += &self.row(subject, card);
            }
        }
        text
    }

    fn row(&self, subject: &Subject, card: &Card) -> String {
        let title = format!("<h3>{}</h3>", html::escape(&subject.title));
        let front;
        let back;
        let subdeck;
        if card.is_untitled {
            front = self.side("", &card.question);
            back = self.side(&title, &card.back());
            // Anki shows the deck's name, and the chapter's would give the answer away.
            subdeck = "Name the pattern";
        } else {
            let mut blocks = subject.statement.clone();
            blocks.extend(self.signature(subject));
            blocks.extend_from_slice(&card.question);
            front = self.side(&title, &blocks);
            back = self.side("", &card.back());
            subdeck = subject.chapter.map_or("Other problems", |chapter| chapter.english);
        }
        format!("leetcode-kata/{}\t{front}\t{back}\tleetcode-kata::{subdeck}\n", card.id)
    }

    fn signature(&self, subject: &Subject) -> Option<Block> {
        let signature = &subject.problem?.signature;
        Some(match self.toolchain? {
            Toolchain::Rust => Block::Code("rust".into(), signature.rust()),
            Toolchain::Python => Block::Code("python".into(), signature.python()),
        })
    }

    /// HTML with no tab, newline or double quote in it, so that the field needs no quoting.
    fn side(&self, title: &str, blocks: &[Block]) -> String {
        let body = match self.language {
            Some(language) => html::blocks(&language.keep(blocks)),
            None => html::blocks(blocks),
        };
        inert(format!("<div style='text-align:left'>{title}{body}</div>"))
    }
}

/// Keeps Anki from playing or typesetting any of the text.
fn inert(mut html: String) -> String {
    for command in ["sound:", "anki:", "latex]", "$"] {
        html = html.replace(&format!("[{command}"), &format!("&#91;{command}"));
    }
    // MathJax reads entities too, but skips what is code.
    let mut field = String::new();
    let mut is_in_code = false;
    for piece in html.split_inclusive('>') {
        if is_in_code {
            field += piece;
        } else {
            field += &piece.replace(r"\(", r"<code>\(</code>").replace(r"\[", r"<code>\[</code>");
        }
        if piece.ends_with("<code>") || piece.ends_with(html::PRE) {
            is_in_code = true;
        } else if piece.ends_with("</code>") || piece.ends_with("</pre>") {
            is_in_code = false;
        }
    }
    field
}
