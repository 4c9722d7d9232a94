//! `kata mock`. Each step is in the log, so a mock can be left at any prompt and resumed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::mock_summary::Summary;
use super::render::Style;
use super::request::Request;
use super::screen::shown;
use super::sitting::Sitting;
use super::start::{self, Blank};
use super::{App, Arguments, Outcome, check};
use crate::kata::home::Home;
use crate::kata::note::concept::GENERAL_PROMPTS;
use crate::kata::note::{Block, FollowUp, Note, links};
use crate::kata::problem::Problem;
use crate::kata::review::cards::{Topic, ask};
use crate::kata::review::event::{Kind, MockStep};
use crate::kata::review::history::History;
use crate::kata::review::mock::Mock;
use crate::kata::review::plan::Solve;
use crate::kata::review::schedule::Planner;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::text::harmless;

pub const HELP: &str = "\
Usage: {kata} mock [--python | --rust] [--end] [--lang en|zh]

A mock interview on a problem that you have not seen, or else on your weakest,
with no word of its chapter or pattern. Say your approach, code against the
clock, then explain it and answer a follow-up. A verdict gives only the failing
input. The summary names your mistakes, and counts any help that you took.

q leaves at any prompt, and the same command resumes. The clock keeps running,
so you may leave to edit the file in this terminal.

  --python, --rust   the language (default: that of your last attempt); in an
                     open mock, a change archives the attempt for a new blank
  --end              close the mock that is open, and show its summary
  --lang en|zh       one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(0)?;
    let clock = Clock::from_environment()?;
    let now = clock.now();
    let (log, history) = app.history()?;
    let subjects = app.subjects(&history);
    let toolchain = start::toolchain(arguments, history.last_toolchain)?;

    let planner = Planner { history: &history, subjects: &subjects, today: now.day() };
    let open = subjects.iter().find(|one| one.is_carried() && planner.is_in_open_mock(one));
    if arguments.has("--end") && open.is_none() {
        return Err(format!("no mock interview is open; begin one: {} mock", app.kata));
    }
    let Some(subject) = open.or_else(|| planner.mock_problem(luck(now.unix_seconds))) else {
        return Err(format!(
            "no problem is in focus; run: {} review --list --focus none",
            app.kata
        ));
    };
    let problem = app.problem(&subject.id.to_string())?;
    let sitting = Sitting { app, log: &log, clock: &clock, language: app.language.get() };
    let interview = Interview { sitting, subject, problem, note: Note::parse(problem.note()) };

    let attempt = Home::from_environment()?.current_attempt(problem);
    let is_switching = (arguments.has("--python") || arguments.has("--rust"))
        && attempt
            .as_ref()
            .is_some_and(|path| path.extension() != Some(toolchain.extension().as_ref()));
    let is_coded =
        open.is_some() && history.open_mock().is_some_and(|mock| mock.coding_ended.is_some());
    if arguments.has("--end") {
        interview.advance(MockStep::Ended)?;
    } else if is_switching && is_coded {
        app.screen.line("The coding is over, so the language stays as it was.\n");
    } else if open.is_none() || attempt.is_none() || is_switching {
        let begun = Kind::Mock { problem: subject.id, step: MockStep::Begun };
        let blank = Blank { problem, toolchain, prompts: &GENERAL_PROMPTS };
        for path in blank.begin(app, &log, now, open.is_none().then_some(begun))?.archived {
            app.screen.line(&format!("Archived: {}", shown(&path)));
        }
    }
    interview.conduct()?;
    Ok(ExitCode::SUCCESS)
}

fn luck(seed: i64) -> usize {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    hasher.finish() as usize
}

struct Interview<'a> {
    sitting: Sitting<'a>,
    subject: &'a Subject,
    problem: &'static Problem,
    note: Note,
}

impl Interview<'_> {
    fn conduct(&self) -> Result<(), String> {
        let App { screen, kata, .. } = self.sitting.app;
        let mut mock = self.state()?;
        if mock.step != MockStep::Ended {
            let level = self.subject.level().name();
            screen.styled(
                Style::Bold,
                &format!("Mock interview · {} · {level}\n", self.subject.title),
            );
            let mut statement = self.note.statement().to_vec();
            statement.retain(|block| links(std::slice::from_ref(block)).is_empty());
            screen.blocks(&statement, self.sitting.language);
        }
        while mock.step != MockStep::Ended {
            let goes_on = match mock.step {
                MockStep::Begun => self.approach()?,
                MockStep::Coding => self.code(&mock)?,
                _ => self.explain(&mock)?,
            };
            if !goes_on {
                screen.line(&format!("\nThe mock is still open. Resume it: {kata} mock"));
                screen.line(&format!("Or close it: {kata} mock --end"));
                return Ok(());
            }
            mock = self.state()?;
        }
        let Self { subject, note, .. } = self;
        Summary { app: self.sitting.app, subject, note, mock: &mock }.show();
        Ok(())
    }

    /// Read afresh, since a check may have been run in another terminal.
    fn state(&self) -> Result<Mock, String> {
        let events = self.sitting.log.read(self.sitting.clock.now())?.events;
        let mock = History::of(events).mock.filter(|mock| mock.problem == self.subject.id);
        mock.ok_or_else(|| {
            format!("the log now holds another mock; run: {} mock", self.sitting.app.kata)
        })
    }

    fn advance(&self, step: MockStep) -> Result<(), String> {
        self.sitting.record(Kind::Mock { problem: self.subject.id, step })
    }

    /// Each step returns whether the learner stays.
    fn approach(&self) -> Result<bool, String> {
        let screen = &self.sitting.app.screen;
        let question = ask(
            "Before you code, say aloud in English: your approach, and its time and space complexity.",
            "動手之前，先用英文說出你的做法，以及時間和空間複雜度。",
        );
        screen.line("");
        screen.blocks(&question, self.sitting.language);
        if screen.prompt("Then press Enter to start the clock (q leaves):").is_none() {
            return Ok(false);
        }
        self.advance(MockStep::Coding).map(|()| true)
    }

    fn code(&self, mock: &Mock) -> Result<bool, String> {
        let app = self.sitting.app;
        if !mock.is_accepted() {
            if let Some(path) = Home::from_environment()?.current_attempt(self.problem) {
                app.screen.line(&format!("\nEdit: {}", shown(&path)));
            }
            match self.wait_on_the_clock(mock).as_deref() {
                None => return Ok(false),
                Some("g") => {}
                Some(_) => return self.judge().map(|()| true),
            }
        }
        self.advance(MockStep::Explaining).map(|()| true)
    }

    fn judge(&self) -> Result<(), String> {
        let app = self.sitting.app;
        app.screen.line("");
        let arguments =
            Arguments::parse(&[self.problem.number()], &[], format!("{} mock --help", app.kata))?;
        let request = Request::of(app, &arguments)?;
        check::judge(app, &request, &request.read(app)?).map(drop)
    }

    /// A prompt that opens with the time, which ticks on a terminal.
    fn wait_on_the_clock(&self, mock: &Mock) -> Option<String> {
        let screen = &self.sitting.app.screen;
        let clock = self.sitting.clock;
        let began = mock.coding_began.unwrap_or(mock.began).unix_seconds;
        let goal = Solve { subject: self.subject, is_new: true }.minutes();
        let face = move || {
            let seconds = (clock.now().unix_seconds - began).max(0);
            format!("[{:>3}:{:02} of {goal} min]", seconds / 60, seconds % 60)
        };
        screen.write(&format!("\n{} Enter judges, g gives up, q leaves: ", face()));
        let ticks = screen.renderer.has_colour && io::stdin().is_terminal();
        thread::scope(|scope| {
            let (stop, stopped) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ticks
                    && stopped.recv_timeout(Duration::from_secs(1))
                        == Err(RecvTimeoutError::Timeout)
                {
                    // The cursor is saved and put back, so that what is being typed stays.
                    let _ = write!(io::stdout(), "\x1b7\r{}\x1b8", face())
                        .and_then(|()| io::stdout().flush());
                }
            });
            let reply = screen.reply();
            drop(stop);
            reply
        })
    }

    fn explain(&self, mock: &Mock) -> Result<bool, String> {
        let screen = &self.sitting.app.screen;
        let language = self.sitting.language;
        let spoken = self.subject.cards.iter().find(|card| card.topic == Topic::Spoken);
        if let Some(card) = spoken.filter(|_| mock.spoken.is_none()) {
            screen.line("");
            let Ok(grade) = self.sitting.ask(self.subject, card, false) else {
                return Ok(false);
            };
            self.sitting.record(Kind::Grade { card: card.id.clone(), grade })?;
        }
        if let Some(one) = self.follow_up(mock)? {
            let question =
                [ask("A follow-up:", "追問："), vec![Block::Paragraph(one.question.clone())]];
            screen.line("");
            screen.blocks(&question.concat(), language);
            if screen.prompt("Answer aloud, then press Enter (q leaves):").is_none() {
                return Ok(false);
            }
            screen.line("");
            screen.blocks(&one.answer, language);
        }
        self.advance(MockStep::Ended).map(|()| true)
    }

    /// A remark on the code that was accepted in this mock, or else one of the note's follow-ups.
    fn follow_up(&self, mock: &Mock) -> Result<Option<FollowUp>, String> {
        let history = History::of(self.sitting.log.read(self.sitting.clock.now())?.events);
        let practice = history.practice.get(&self.subject.id).filter(|_| mock.is_accepted());
        if let Some(remark) = practice.and_then(|practice| practice.remarks.first()) {
            let mut answer = Vec::from_iter(
                self.note.insight().map(|insight| Block::Quote(insight.to_string())),
            );
            answer.extend_from_slice(self.note.body("complexity"));
            return Ok(Some(FollowUp { question: harmless(&remark.text), answer }));
        }
        let follow_ups = self.note.follow_ups();
        let chosen = luck(mock.began.unix_seconds + 1) % follow_ups.len().max(1);
        Ok(follow_ups.into_iter().nth(chosen))
    }
}
