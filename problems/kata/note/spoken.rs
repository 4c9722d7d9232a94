//! A note's script, and the points that an explanation should make.

use super::Note;
use super::language::Bilingual;
use super::markdown::Block;

pub struct KeyPoint<'a> {
    /// What the learner could say to make the point.
    pub sentence: Bilingual<'a>,
    /// For `Explanation::hear`. It is empty if the note lists none.
    pub terms: &'a str,
}

impl Note {
    /// The model explanation, in English.
    #[cfg_attr(not(test), expect(dead_code, reason = "it serves the tests"))]
    pub fn script(&self) -> String {
        let mut quotes = Vec::new();
        for block in self.body("spoken-explanation") {
            if let Block::Quote(text) = block {
                quotes.push(text.as_str());
            }
        }
        quotes.join(" ")
    }

    pub fn key_points(&self) -> Vec<KeyPoint<'_>> {
        let mut points = Vec::new();
        for block in self.body("spoken-explanation") {
            if let Block::Item(_, text) = block {
                let terms = self.comment_on(text).and_then(|text| text.strip_prefix("hears:"));
                let terms = terms.unwrap_or_default().trim();
                points.push(KeyPoint { sentence: Bilingual::of(text), terms });
            }
        }
        points
    }
}
