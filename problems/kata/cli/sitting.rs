//! Asks cards one line at a time, so that a terminal and a pipe behave alike.

use std::collections::{HashSet, VecDeque};
use std::io::{self, BufRead, IsTerminal};
use std::time::Instant;

use super::App;
use super::render::Style;
use crate::kata::note::Language;
use crate::kata::review::cards::Topic;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::fsrs::Grade;
use crate::kata::review::history::History;
use crate::kata::review::log::Log;
use crate::kata::review::plan::{self, SITTING_SECONDS, Task};
use crate::kata::review::time::Clock;
use crate::kata::text::{count, is_invisible, plain};

pub struct Sitting<'a> {
    pub app: &'a App,
    pub log: &'a Log,
    pub clock: &'a Clock,
    pub language: Option<Language>,
}

impl Sitting<'_> {
    pub fn run(&self, tasks: &[Task], history: &mut History) -> Result<(), String> {
        let screen = &self.app.screen;
        let mut queue: VecDeque<&Task> = tasks.iter().collect();
        let (mut planned_seconds, mut graded) = (plan::seconds(tasks), 0);
        let mut introduced = HashSet::new();
        while let Some(task @ Task { subject, card, .. }) = queue.pop_front() {
            let title = if card.is_untitled { "Name the pattern" } else { &subject.title };
            let heading = format!("\n[{}/{}] {title}\n", graded + 1, graded + 1 + queue.len());
            screen.styled(Style::Yellow, &heading);
            if !card.is_untitled && introduced.insert(&subject.id) {
                screen.blocks(&subject.statement, self.language);
                screen.line("");
            }
            let Some(grade) = self.ask(task) else { break };
            let event =
                Event { at: self.clock.now(), kind: Kind::Grade { card: card.id.clone(), grade } };
            self.log.append(&event)?;
            history.apply(event);
            // A forgotten card is asked once more at the end, if the sitting has room.
            if grade == Grade::Again
                && graded < tasks.len()
                && planned_seconds + card.topic.seconds() <= SITTING_SECONDS
            {
                planned_seconds += card.topic.seconds();
                queue.push_back(task);
            }
            graded += 1;
        }
        screen.line(&format!("\nSaved {}.", count(graded, "grade")));
        Ok(())
    }

    /// The grade, or `None` to stop.
    fn ask(&self, Task { subject, card, .. }: &Task) -> Option<Grade> {
        let screen = &self.app.screen;
        let is_timed = card.topic == Topic::Spoken;
        screen.blocks(&card.question, self.language);
        let asked = Instant::now();
        self.prompt(match is_timed {
            true => "The timer is running. Speak, then press Enter (q stops):",
            false => "Answer aloud, then press Enter (q stops):",
        })?;
        let seconds = asked.elapsed().as_secs();
        screen.line("");
        if card.is_untitled {
            screen.styled(Style::Yellow, &format!("{}\n", subject.title));
        }
        screen.blocks(&card.answer, self.language);
        if is_timed {
            screen.line("");
            screen.say(&format!(
                "You took {seconds} s; aim for 45 to 60. If you missed a point, grade 1 or 2."
            ));
        }
        loop {
            if let Some(grade) =
                Grade::parse(&self.prompt("Grade 1 again, 2 hard, 3 good, 4 easy (q stops):")?)
            {
                return Some(grade);
            }
        }
    }

    /// The reply, or `None` on `q`, at the end of input, or when nobody sees the question.
    fn prompt(&self, text: &str) -> Option<String> {
        let screen = &self.app.screen;
        screen.write(&format!("\n{} ", screen.renderer.paint(Style::Dim, text)));
        let mut bytes = Vec::new();
        let has_reply = !screen.is_closed()
            && io::stdin().lock().read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0);
        if !has_reply || !io::stdin().is_terminal() {
            screen.line("");
        }
        // A Chinese input method types full-width digits and letters.
        let reply: String = String::from_utf8_lossy(&bytes)
            .chars()
            .filter(|&letter| !is_invisible(letter))
            .map(plain)
            .collect();
        Some(reply.trim().to_lowercase())
            .filter(|reply| has_reply && reply != "q" && reply != "quit")
    }
}
