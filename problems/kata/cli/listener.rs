//! Hears an explanation, says what it heard, and keeps the words.

use super::App;
use super::render::Style;
use super::screen::shown;
use crate::kata::home::Home;
use crate::kata::home::explanations::Explanations;
use crate::kata::note::hearing::Hearing;
use crate::kata::note::spoken::KeyPoint;
use crate::kata::note::{Block, Language, Note};
use crate::kata::review::event::{Kind, Points};
use crate::kata::review::explaining::{hear, points_of};
use crate::kata::review::id::ProblemId;
use crate::kata::review::time::Clock;
use crate::kata::text::{abridge, count, shorten};

/// Room for a full minute of speech. The file has the rest.
const LAST_TIME_WIDTH: usize = 1200;

pub struct Listener<'a> {
    app: &'a App,
    problem: ProblemId,
    note: Note,
    text: &'a str,
}

impl<'a> Listener<'a> {
    pub fn new(app: &'a App, problem: ProblemId, text: &'a str) -> Self {
        let note = Note::parse(app.catalog.by_id(problem).map_or("", |problem| problem.note()));
        Self { app, problem, note, text: text.trim() }
    }

    /// It has none if the note lists no terms.
    pub fn points(&self) -> Points {
        points_of(&hear(&self.note.key_points(), self.text))
    }

    /// All is shown even if the words cannot be kept.
    pub fn respond(&self) -> Result<(), String> {
        let screen = &self.app.screen;
        let home = Home::from_environment()?;
        let now = Clock::from_environment()?.now();
        let explanations = Explanations::of(home.path(), self.problem);
        let last_time = explanations.latest().unwrap_or_else(|why| {
            screen.complain("warning", &why);
            None
        });
        let kept = explanations.keep(self.text, now);

        let key_points = self.note.key_points();
        let hearings = hear(&key_points, self.text);
        let points = points_of(&hearings);
        if let Some(text) = &last_time {
            screen.styled(Style::Bold, "\nLast time you said:");
            screen.indented(&shorten(&on_one_line(text), LAST_TIME_WIDTH));
        }
        for (number, (point, hearing)) in (1..).zip(key_points.iter().zip(&hearings)) {
            self.show_point(number, point, hearing);
        }
        screen.line("");
        if hearings.is_empty() {
            screen.say(
                "This problem has no key points with terms to listen for, so nothing was matched.",
            );
        } else {
            screen.styled(Style::Bold, &format!("Heard {}", points.score()));
            if let Some(text) = &last_time {
                screen.say(&change(&points_of(&hear(&key_points, text)), &points));
            }
        }

        let path =
            kept.map_err(|why| format!("your words were not kept: {}", home.unwritable(&why)))?;
        screen.styled(Style::Dim, &format!("Kept in {}", shown(&path)));
        home.log().append(now, &[Kind::Explain { problem: self.problem, points }])
    }

    fn show_point(&self, number: usize, point: &KeyPoint, hearing: &Hearing) {
        let screen = &self.app.screen;
        // The sentence is to be said in English, whichever language it is studied in.
        let mut sentence = point.sentence.english.to_string();
        match hearing {
            Hearing::Heard(_) => screen.styled(Style::Green, &format!("\n✓ Point {number}: heard")),
            Hearing::NotHeard => {
                let heading = format!("\n✗ Point {number}: not heard. You could say:");
                screen.styled(Style::Yellow, &heading);
                if self.app.language.get() != Some(Language::English) {
                    sentence = point.sentence.to_string();
                }
            }
        }
        screen.blocks(&[Block::Item(" ".into(), sentence)], None);
        if let Hearing::Heard(own_words) = hearing {
            let quotes = own_words.iter().map(|words| format!("\"{}\"", on_one_line(words)));
            screen.indented(&format!("You said: {}", abridge(quotes)));
        }
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn change(before: &Points, now: &Points) -> String {
    let mut text = format!("Last time it was {}.", before.score());
    let gained: Vec<&usize> = now.heard.iter().filter(|it| before.missed.contains(it)).collect();
    let lost: Vec<&usize> = now.missed.iter().filter(|it| before.heard.contains(it)).collect();
    if gained.is_empty() {
        text += " No point was gained.";
    } else {
        text += &format!(" You gained {} ({}).", count(gained.len(), "point"), numbers(&gained));
    }
    if !lost.is_empty() {
        text += &format!(" You lost {} ({}).", count(lost.len(), "point"), numbers(&lost));
    }
    text
}

fn numbers(points: &[&usize]) -> String {
    abridge(points.iter().map(|number| format!("#{number}")))
}
