//! The end of a mock interview, which says what the interview held back.

use super::App;
use super::render::Style;
use crate::kata::judge::slip::SlipKind;
use crate::kata::note::{Block, Language, Note};
use crate::kata::review::cards::Topic;
use crate::kata::review::fsrs::Grade;
use crate::kata::review::mock::Mock;
use crate::kata::review::plan::Solve;
use crate::kata::review::subject::Subject;
use crate::kata::text::{count, harmless};

pub struct Summary<'a> {
    pub app: &'a App,
    pub subject: &'a Subject,
    pub note: &'a Note,
    pub mock: &'a Mock,
}

impl Summary<'_> {
    pub fn show(&self) {
        let App { screen, kata, .. } = self.app;
        let number = self.subject.number();
        screen.styled(Style::Bold, &format!("\nSummary · {}\n", self.subject.title));
        for (label, text) in [
            ("Result", self.result()),
            ("Coding", self.coding_time()),
            ("Help", self.help()),
            ("Explanation", self.explanation()),
            ("Pattern", self.pattern()),
        ] {
            screen.say(&format!("{label:13}{text}"));
        }
        screen.line("");
        screen.blocks(&self.method(), None);
        for id in &self.mock.mistakes {
            self.show_mistake(id);
        }
        screen.line(&format!("\nRead the note: {kata} show {number}"));
        if !self.mock.verdicts.is_empty() && !self.mock.is_accepted() {
            screen.line(&format!("See where your code goes wrong: {kata} why {number}"));
        }
    }

    fn result(&self) -> String {
        let verdicts = &self.mock.verdicts;
        match verdicts.last() {
            Some(verdict) => {
                format!("{}, after {}", verdict.name(), count(verdicts.len(), "check"))
            }
            None => "not judged".into(),
        }
    }

    fn coding_time(&self) -> String {
        let Some((from, to)) = self.mock.coding_began.zip(self.mock.coding_ended) else {
            return "not begun".into();
        };
        let seconds = (to.unix_seconds - from.unix_seconds).max(0);
        let goal = Solve { subject: self.subject, is_new: true }.minutes();
        format!("{} min {} s; aim for {goal} min", seconds / 60, seconds % 60)
    }

    fn help(&self) -> String {
        let mut help = Vec::new();
        if self.mock.hints > 0 {
            help.push(count(self.mock.hints, "hint"));
        }
        if self.mock.has_looked {
            help.push("a look at the note, a trace or why".into());
        }
        if help.is_empty() { "none".into() } else { help.join(", and ") }
    }

    fn explanation(&self) -> String {
        let grade = self.mock.spoken.map_or("not given", Grade::name);
        match self.mock.points.as_ref().filter(|points| points.total() > 0) {
            Some(points) if self.mock.spoken.is_none() => format!("heard {}", points.score()),
            Some(points) => format!("{grade}; heard {}", points.score()),
            None => grade.into(),
        }
    }

    fn pattern(&self) -> String {
        let family = &self.subject.family;
        match self.subject.chapter {
            Some(chapter) => format!("{}: {family}", chapter.english),
            None => family.clone(),
        }
    }

    /// To hold against what was said at the start. One language keeps it to one screen.
    fn method(&self) -> Vec<Block> {
        let insight = self.note.insight().map(|insight| Block::Quote(insight.to_string()));
        let mut blocks = Vec::from_iter(insight);
        if let Some(card) = self.subject.cards.iter().find(|card| card.topic == Topic::Complexity) {
            blocks.extend_from_slice(&card.answer);
        }
        let mut blocks = self.app.language.get().unwrap_or(Language::English).keep(&blocks);
        blocks.truncate(2);
        blocks
    }

    fn show_mistake(&self, id: &str) {
        let screen = &self.app.screen;
        let mut label = "Likely mistake";
        let mut blocks = Vec::new();
        if let Some(mistake) = self.note.mistakes().into_iter().find(|mistake| mistake.id == id) {
            blocks.extend(mistake.title.map(|title| Block::Heading(3, title.to_string())));
            blocks.extend(mistake.reason);
        } else if let Some(slip) = SlipKind::with_id(id) {
            label = "Python slip";
            blocks.push(Block::Paragraph(slip.reason_in_english().into()));
            blocks.push(Block::Paragraph(slip.reason_in_chinese().into()));
        }
        screen.styled(Style::Yellow, &format!("\n{label}: {}", harmless(id)));
        screen.blocks(&blocks, self.app.language.get());
    }
}
