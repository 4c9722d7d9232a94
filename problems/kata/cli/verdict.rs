//! The screen that `kata check` ends with: the judge's words, and what to run next.

use super::App;
use super::render::Style;
use super::request::Request;
use super::screen::quoted;
use crate::kata::draw::ROOM;
use crate::kata::home::Home;
use crate::kata::judge::report::{Finding, Leak};
use crate::kata::judge::words::Tone;
use crate::kata::judge::{Attempt, Report, Words};
use crate::kata::note::{Bilingual, Language};
use crate::kata::problem::{Case, Verdict};
use crate::kata::text::width;

pub struct VerdictScreen<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub attempt: &'a Attempt,
    pub report: &'a Report,
    pub since_start: Option<i64>,
}

/// A failing input, as another command can be given it.
enum Input {
    Text(String),
    /// The path of the file that holds one too large to show.
    Saved(String),
}

impl VerdictScreen<'_> {
    pub fn words(&self) -> Words<'_> {
        let renderer = &self.app.screen.renderer;
        Words {
            problem: self.request.problem,
            attempt: self.attempt,
            report: self.report,
            columns: renderer.columns,
            language: self.app.language.get(),
            paint: Box::new(|tone, text| renderer.paint(style_of(tone), text)),
            seconds_since_start: self.since_start,
        }
    }

    /// The verdict, the case, and what the attempt did there.
    pub fn show_failure(&self) {
        self.app.screen.line(&self.words().verdict_and_rules());
    }

    /// The failing input, and no word of the cause.
    pub fn show_as_an_interviewer(&self) {
        let screen = &self.app.screen;
        if self.report.leak().is_some() {
            screen.line(&self.words().verdict());
            screen.line("\nThis case passes when it is run alone.");
        } else {
            self.show_failure();
        }
        if let Some(failure) = self.report.failure() {
            for line in self.after_failure(&failure.case, false) {
                screen.line(&format!("\n{line}"));
            }
        }
    }

    /// `hints` are the commands to run next.
    pub fn show(&self, hints: bool) {
        self.app.screen.line(&self.words().in_full());
        self.show_remarks(hints);
        let lines = match &self.report.finding {
            Finding::PassedAll { .. } if hints => {
                let number = self.request.problem.number();
                vec![format!("Next, explain it aloud: {} review {number}", self.app.kata)]
            }
            Finding::Failed(failure) => self.after_failure(&failure.case, hints),
            _ => Vec::new(),
        };
        if !lines.is_empty() {
            self.app.screen.line(&format!("\n{}", lines.join("\n")));
        }
    }

    fn show_remarks(&self, hints: bool) {
        let App { screen, kata, .. } = self.app;
        for remark in &self.report.remarks {
            let question = Bilingual::of(&remark.text);
            let language = self.app.language.get();
            screen.line("");
            screen.say(&format!(
                "Interviewer: {}",
                question.get(language.unwrap_or(Language::English))
            ));
            if language.is_none() {
                screen.say(&format!("面試官：{}", question.chinese));
            }
        }
        if hints && !self.report.remarks.is_empty() {
            let number = self.request.problem.number();
            screen.line(&format!(
                "\nFor a hint: {kata} hint {number}\n  the note: {kata} show {number}"
            ));
        }
    }

    fn after_failure(&self, case: &Case, hints: bool) -> Vec<String> {
        let input = match self.input(case) {
            Ok(input) => input,
            Err(why) => return vec![format!("The full input was not saved: {why}")],
        };
        let mut lines = Vec::new();
        if let Input::Saved(path) = &input {
            lines.push(format!("Full input: {path}"));
        }
        if hints {
            lines.extend(self.next_commands(&input));
        }
        lines
    }

    fn next_commands(&self, input: &Input) -> Vec<String> {
        let kata = self.app.kata;
        let verdict = self.report.verdict();
        let (Input::Text(argument) | Input::Saved(argument)) = input;
        let may_explain = match verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                !matches!(self.report.leak(), Some(Leak::Unrepeatable))
            }
            // On a small input, time runs out only in an endless loop.
            _ => matches!(input, Input::Text(_)),
        };
        let mut lines = Vec::new();
        if may_explain {
            let mut line = format!("Next: {kata} why {}", self.request.words);
            if self.request.custom.is_some() {
                line += &format!(" --input {}", quoted(argument));
            }
            lines.push(line);
        }
        if verdict == Verdict::WrongAnswer && self.report.leak().is_none() {
            let number = self.request.problem.number();
            lines.push(format!("  or: {kata} trace {number} {}", quoted(argument)));
        }
        lines
    }

    fn input(&self, case: &Case) -> Result<Input, String> {
        let problem = self.request.problem;
        let text = problem.signature.write(&case.args);
        let room = if problem.size(&case.args) <= ROOM / 2 { 2 * ROOM } else { ROOM };
        if width(&text) <= room {
            return Ok(Input::Text(text));
        }
        let path = Home::from_environment()?.save_input(problem, &text)?;
        Ok(Input::Saved(path.display().to_string()))
    }
}

fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Good => Style::Green,
        Tone::Bad => Style::Red,
        Tone::Caution => Style::Yellow,
        Tone::Strong => Style::Bold,
    }
}
