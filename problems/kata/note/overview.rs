//! What a note says in brief: its Review lines, its hints and its approaches.

use super::language::{Bilingual, halves};
use super::markdown::{Block, Span, spans};
use super::{Note, is_finished};

/// The five lines to read the night before, without their labels.
#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub cue: Bilingual<'a>,
    pub technique: Bilingual<'a>,
    pub key_step: Bilingual<'a>,
    pub cost: Bilingual<'a>,
    pub trap: Bilingual<'a>,
}

/// The labels of the Review lines, in order.
pub const LABELS: [Bilingual; 5] = [
    Bilingual { english: "Cue", chinese: "線索" },
    Bilingual { english: "Technique", chinese: "解法" },
    Bilingual { english: "Key step", chinese: "關鍵" },
    Bilingual { english: "Cost", chinese: "複雜度" },
    Bilingual { english: "Trap", chinese: "陷阱" },
];

/// A row of the table under Pattern.
#[cfg_attr(not(test), expect(dead_code, reason = "it serves the tests"))]
pub struct Approach<'a> {
    pub name: Bilingual<'a>,
    pub time: Bilingual<'a>,
    pub space: Bilingual<'a>,
    pub when: Bilingual<'a>,
    /// Whether it is the answer that an interviewer expects. The note has its name in bold.
    pub is_standard: bool,
}

impl<'a> Review<'a> {
    /// In the order of `LABELS`.
    pub fn lines(&self) -> [Bilingual<'a>; 5] {
        [self.cue, self.technique, self.key_step, self.cost, self.trap]
    }
}

impl Note {
    /// `None` unless all five lines are written. A learner's own problem needs none.
    pub fn review(&self) -> Option<Review<'_>> {
        let body = self.body("review");
        if !is_finished(body) {
            return None;
        }
        let [cue, technique, key_step, cost, trap] =
            LABELS.map(|label| body.iter().find_map(|block| review_line(block, label)));
        Some(Review {
            cue: cue?,
            technique: technique?,
            key_step: key_step?,
            cost: cost?,
            trap: trap?,
        })
    }

    /// The note in one line: its key step or, with no Review, the line quoted under its table.
    pub fn insight(&self) -> Option<Bilingual<'_>> {
        match (self.review(), self.blocks.get(2)) {
            (Some(review), _) => Some(review.key_step),
            (None, Some(Block::Quote(text))) => Some(Bilingual::of(text)),
            (None, _) => None,
        }
    }

    /// The gentlest first.
    pub fn hints(&self) -> Vec<Bilingual<'_>> {
        let mut hints = Vec::new();
        for block in self.body("hints") {
            if let Block::Item(_, text) = block
                && is_finished(std::slice::from_ref(block))
            {
                hints.push(Bilingual::of(text));
            }
        }
        hints
    }

    #[cfg_attr(not(test), expect(dead_code, reason = "it serves the tests"))]
    pub fn approaches(&self) -> Vec<Approach<'_>> {
        for block in self.body("pattern") {
            if let Block::Table(rows) = block
                && let [header, rows @ ..] = &rows[..]
                && Bilingual::of(&header[0]).english == "Approach"
            {
                return rows.iter().filter_map(|row| approach(row)).collect();
            }
        }
        Vec::new()
    }
}

fn review_line<'a>(block: &'a Block, label: Bilingual) -> Option<Bilingual<'a>> {
    let Block::Item(_, text) = block else { return None };
    let (english, chinese) = halves(text)?;
    Some(Bilingual {
        english: after_label(english, label.english)?,
        chinese: after_label(chinese, label.chinese)?,
    })
}

/// The colon may stand inside the bold label, or after it.
fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (found, rest) = text.strip_prefix("**")?.split_once("**")?;
    let rest = rest.trim_start_matches([':', '：', ' ']);
    (found.trim_end_matches([':', '：']) == label && !rest.is_empty()).then_some(rest)
}

fn approach(row: &[String]) -> Option<Approach<'_>> {
    let [name, time, space, when] = row else { return None };
    let Bilingual { english, chinese } = Bilingual::of(name);
    Some(Approach {
        name: Bilingual { english: english.trim_matches('*'), chinese: chinese.trim_matches('*') },
        time: Bilingual::of(time),
        space: Bilingual::of(space),
        when: Bilingual::of(when),
        is_standard: spans(name).iter().any(|span| matches!(span, Span::Bold(_))),
    })
}
