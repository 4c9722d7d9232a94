//! Asks cards, and saves each grade at once.

use std::collections::HashSet;
use std::time::Instant;

use super::App;
use super::render::Style;
use crate::kata::note::Language;
use crate::kata::review::cards::{Card, Topic};
use crate::kata::review::event::Kind;
use crate::kata::review::fsrs::Grade;
use crate::kata::review::log::Log;
use crate::kata::review::plan::Plan;
use crate::kata::review::schedule::Task;
use crate::kata::review::time::Clock;
use crate::kata::text::count;

pub struct Sitting<'a> {
    pub app: &'a App,
    pub log: &'a Log,
    pub clock: &'a Clock,
    pub language: Option<Language>,
}

/// Why a card got no grade.
pub enum Interruption {
    Stop,
    Undo,
}

impl Sitting<'_> {
    pub fn run(&self, plan: &Plan) -> Result<(), String> {
        let screen = &self.app.screen;
        let mut grades = Vec::new();
        let mut introduced = HashSet::new();
        let mut is_regrading = false;
        loop {
            let queue = queue(plan, &grades);
            let can_undo = !grades.is_empty();
            let outcome = match queue.get(grades.len()) {
                None => self
                    .reply("That was the last card. Press Enter", true)
                    .and(Err(Interruption::Stop)),
                Some(Task { subject, card, .. }) => {
                    let title = if card.is_untitled { "Name the pattern" } else { &subject.title };
                    let heading = format!("\n[{}/{}] {title}\n", grades.len() + 1, queue.len());
                    screen.styled(Style::Yellow, &heading);
                    if !card.is_untitled
                        && introduced.insert(&subject.id)
                        && !subject.statement.is_empty()
                    {
                        screen.blocks(&subject.statement, self.language);
                        screen.line("");
                    }
                    if is_regrading {
                        self.ask_again(card, can_undo)
                    } else {
                        self.ask(card, &subject.title, can_undo)
                    }
                }
            };
            is_regrading = matches!(outcome, Err(Interruption::Undo));
            match outcome {
                Ok(grade) => {
                    self.record(Kind::Grade { card: queue[grades.len()].card.id.clone(), grade })?;
                    grades.push(grade);
                }
                Err(Interruption::Undo) => {
                    let Some(grade) = grades.pop() else { continue };
                    self.record(Kind::Undo { card: queue[grades.len()].card.id.clone(), grade })?;
                    screen.line(&format!("\nUndid the grade {}.", grade as u8));
                }
                Err(Interruption::Stop) => break,
            }
        }
        screen.line(&format!("\nSaved {}.", count(grades.len(), "grade")));
        Ok(())
    }

    pub fn record(&self, kind: Kind) -> Result<(), String> {
        self.log.append(self.clock.now(), &[kind])
    }

    pub fn ask(&self, card: &Card, title: &str, can_undo: bool) -> Result<Grade, Interruption> {
        let screen = &self.app.screen;
        let is_timed = card.topic == Topic::Spoken;
        screen.blocks(&card.question, self.language);
        let asked = Instant::now();
        let text = if is_timed {
            "The timer is running. Speak, then press Enter"
        } else {
            "Answer aloud, then press Enter"
        };
        self.reply(text, can_undo)?;
        let seconds = asked.elapsed().as_secs();
        screen.line("");
        if card.is_untitled {
            screen.styled(Style::Yellow, &format!("{title}\n"));
        }
        screen.blocks(&card.back(), self.language);
        if is_timed {
            screen.line("");
            screen.say(&format!(
                "You took {seconds} s; aim for 45 to 60. If you missed a point, grade 1 or 2."
            ));
        }
        self.grade(can_undo)
    }

    fn ask_again(&self, card: &Card, can_undo: bool) -> Result<Grade, Interruption> {
        self.app.screen.blocks(&[card.question.clone(), card.back()].concat(), self.language);
        self.grade(can_undo)
    }

    fn grade(&self, can_undo: bool) -> Result<Grade, Interruption> {
        loop {
            let reply = self.reply("Grade 1 again, 2 hard, 3 good, 4 easy", can_undo)?;
            if let Some(grade) = Grade::parse(&reply) {
                return Ok(grade);
            }
        }
    }

    fn reply(&self, text: &str, can_undo: bool) -> Result<String, Interruption> {
        let undo = if can_undo { "u undoes, " } else { "" };
        match self.app.screen.prompt(&format!("{text} ({undo}q stops):")) {
            None => Err(Interruption::Stop),
            Some(reply) if can_undo && matches!(&*reply, "u" | "undo") => Err(Interruption::Undo),
            Some(reply) => Ok(reply),
        }
    }
}

/// The plan's cards, then each forgotten one once more, while the sitting has room.
fn queue<'a>(plan: &Plan<'a>, grades: &[Grade]) -> Vec<Task<'a>> {
    let mut queue = plan.sitting.clone();
    let mut room = plan.spare_seconds;
    for (task, &grade) in plan.sitting.iter().zip(grades) {
        if grade == Grade::Again && task.card.topic.seconds() <= room {
            room -= task.card.topic.seconds();
            queue.push(*task);
        }
    }
    queue
}
