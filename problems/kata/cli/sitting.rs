//! Asks cards, and saves each grade at once.

use std::collections::HashSet;
use std::time::Instant;

use super::App;
use super::dictation::{self, Dictation};
use super::listener::Listener;
use super::render::Style;
use crate::kata::note::Language;
use crate::kata::review::cards::{Card, Topic};
use crate::kata::review::event::Kind;
use crate::kata::review::fsrs::Grade;
use crate::kata::review::log::Log;
use crate::kata::review::plan::Plan;
use crate::kata::review::schedule::Task;
use crate::kata::review::subject::Subject;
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
                        self.ask(subject, card, can_undo)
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

    pub fn ask(
        &self,
        subject: &Subject,
        card: &Card,
        can_undo: bool,
    ) -> Result<Grade, Interruption> {
        let screen = &self.app.screen;
        screen.blocks(&card.question, self.language);
        if card.topic == Topic::Spoken {
            return self.listen(card, can_undo);
        }
        self.reply("Answer aloud, then press Enter", can_undo)?;
        screen.line("");
        if card.is_untitled {
            screen.styled(Style::Yellow, &format!("{}\n", subject.title));
        }
        screen.blocks(&card.back(), self.language);
        self.grade(None, can_undo)
    }

    fn listen(&self, card: &Card, can_undo: bool) -> Result<Grade, Interruption> {
        let screen = &self.app.screen;
        let asked = Instant::now();
        let prompt = "The timer is running. Speak, then press Enter. Or type or dictate it, and \
            end with an empty line";
        match screen.dictation(&with_keys(prompt, can_undo)) {
            Dictation::Reply(reply) => {
                unless_interrupted(reply, can_undo)?;
            }
            Dictation::Words(text) => match dictation::check(&text) {
                Ok(()) => return self.hear(card, &text, can_undo),
                Err(why) => screen.complain("warning", &why),
            },
        }
        let seconds = asked.elapsed().as_secs();
        screen.blocks(&card.back(), self.language);
        screen.line("");
        screen.say(&format!(
            "You took {seconds} s; aim for 45 to 60. If you missed a point, grade 1 or 2."
        ));
        self.grade(None, can_undo)
    }

    fn hear(&self, card: &Card, text: &str, can_undo: bool) -> Result<Grade, Interruption> {
        let screen = &self.app.screen;
        let listener = Listener::new(self.app, card.id.problem, text);
        let points = listener.points();
        let suggestion = (points.total() > 0).then(|| points.suggested_grade());
        let back = if suggestion.is_some() { card.back_without_checklist() } else { card.back() };
        screen.blocks(&back, self.language);
        if let Err(why) = listener.respond() {
            screen.complain("warning", &why);
        }
        self.grade(suggestion, can_undo)
    }

    fn ask_again(&self, card: &Card, can_undo: bool) -> Result<Grade, Interruption> {
        self.app.screen.blocks(&[card.question.clone(), card.back()].concat(), self.language);
        self.grade(None, can_undo)
    }

    fn grade(&self, suggestion: Option<Grade>, can_undo: bool) -> Result<Grade, Interruption> {
        let mut prompt = String::from("Grade 1 again, 2 hard, 3 good, 4 easy");
        if let Some(grade) = suggestion {
            prompt += &format!("; Enter takes the suggested {} {}", grade as u8, grade.name());
        }
        loop {
            let reply = self.reply(&prompt, can_undo)?;
            if let Some(grade) = if reply.is_empty() { suggestion } else { Grade::parse(&reply) } {
                return Ok(grade);
            }
        }
    }

    fn reply(&self, prompt: &str, can_undo: bool) -> Result<String, Interruption> {
        unless_interrupted(self.app.screen.prompt(&with_keys(prompt, can_undo)), can_undo)
    }
}

fn with_keys(prompt: &str, can_undo: bool) -> String {
    let undo = if can_undo { "u undoes, " } else { "" };
    format!("{prompt} ({undo}q stops):")
}

fn unless_interrupted(reply: Option<String>, can_undo: bool) -> Result<String, Interruption> {
    match reply {
        None => Err(Interruption::Stop),
        Some(reply) if can_undo && matches!(&*reply, "u" | "undo") => Err(Interruption::Undo),
        Some(reply) => Ok(reply),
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
