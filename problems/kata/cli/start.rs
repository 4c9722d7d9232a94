//! `kata start`

use std::process::ExitCode;

use super::looks::Shown;
use super::render::Style;
use super::screen::shown;
use super::{App, Arguments, Outcome};
use crate::kata::home::{Home, Started};
use crate::kata::note::{Language, Note, is_finished};
use crate::kata::problem::{Problem, Toolchain};
use crate::kata::review::cards::ask;
use crate::kata::review::event::Kind;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::log::Log;
use crate::kata::review::plan::Solve;
use crate::kata::review::schedule::Planner;
use crate::kata::review::time::{Clock, Day, Moment};

pub const HELP: &str = "\
Usage: {kata} start [PROBLEM] [--python | --rust] [--lang en|zh]

Shows the problem with no spoilers, writes a blank attempt in $KATA_HOME
(default ~/kata-practice), and starts the clock. An earlier attempt moves to
the archive folder there. When you have a solution, run: {kata} check PROBLEM

With no PROBLEM, it takes the next one in today's plan, in the language of your
last attempt.

  --python       write the attempt in Python
  --rust         write it in Rust, which is the default for a named PROBLEM
  --lang en|zh   one language only (default: both, or $KATA_LANG)";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(1)?;
    let named = arguments.words.first().map(|name| app.problem(name)).transpose()?;
    let now = Clock::from_environment()?.now();
    let (log, history) = app.history()?;
    let usual = if named.is_some() { None } else { history.last_toolchain };
    let toolchain = toolchain(arguments, usual)?;
    let problem = match named {
        Some(problem) => problem,
        None => next_problem(app, &history, now.day())?,
    };
    let note = Note::parse(problem.note());
    let prompts = note.prompts();
    let started = Blank { problem, toolchain, prompts: &prompts }.begin(app, &log, now, None)?;

    // These prompts tell the kind of problem, which those of a mock do not.
    if history.is_in_open_mock(ProblemId::of(problem)) {
        app.record_look(problem, Shown::Clue);
    }

    let mut blocks = note.statement().to_vec();
    blocks.retain(|block| is_finished(std::slice::from_ref(block)));
    let english = in_language(&prompts, Language::English).join(", ").to_lowercase();
    let chinese = in_language(&prompts, Language::Chinese).join("、");
    blocks.extend(ask(
        &format!("Before you type, say aloud: {english}."),
        &format!("動手之前先說出：{chinese}。"),
    ));
    let screen = &app.screen;
    screen.styled(Style::Bold, &format!("{}\n", note.title_or(problem.module)));
    screen.blocks(&blocks, app.language.get());
    screen.line("");
    for path in &started.archived {
        screen.line(&format!("Archived: {}", shown(path)));
    }
    screen.line(&format!("Edit: {}", shown(&started.attempt)));
    screen.line(&format!("The clock is running. Next: {} check {}", app.kata, problem.number()));
    Ok(ExitCode::SUCCESS)
}

/// The language that was asked for, or else the usual one, or else Rust.
pub fn toolchain(arguments: &Arguments, usual: Option<Toolchain>) -> Result<Toolchain, String> {
    match (arguments.has("--python"), arguments.has("--rust")) {
        (true, true) => Err(arguments.misuse("give --python or --rust, not both")),
        (true, false) => Ok(Toolchain::Python),
        (false, true) => Ok(Toolchain::Rust),
        (false, false) => Ok(usual.unwrap_or(Toolchain::Rust)),
    }
}

/// An attempt that is yet to be written.
pub struct Blank<'a> {
    pub problem: &'a Problem,
    pub toolchain: Toolchain,
    /// What to settle before coding, each as `English · 中文`.
    pub prompts: &'a [&'a str],
}

impl Blank<'_> {
    /// Writes it and logs its start, with the event that it is `part_of`: all of that, or none.
    pub fn begin(
        &self,
        app: &App,
        log: &Log,
        now: Moment,
        part_of: Option<Kind>,
    ) -> Result<Started, String> {
        let Self { problem, toolchain, prompts } = *self;
        let mut kinds = Vec::from_iter(part_of);
        kinds.push(Kind::Start { problem: ProblemId::of(problem), toolchain });
        let home = Home::from_environment()?;
        let prompts = in_language(prompts, Language::English);
        let started = home.start(problem, toolchain, &prompts, now, || log.append(now, &kinds))?;
        if let Err(why) = home.update_editor_crate() {
            let why = home.unwritable(&why);
            app.screen.complain("warning", &format!("kata_editor.rs is out of date: {why}"));
        }
        Ok(started)
    }
}

fn in_language<'a>(prompts: &[&'a str], language: Language) -> Vec<&'a str> {
    prompts.iter().map(|prompt| language.half(prompt)).collect()
}

fn next_problem(app: &App, history: &History, today: Day) -> Result<&'static Problem, String> {
    let subjects = app.subjects(history);
    let planner = Planner { history, subjects: &subjects, today };
    let solves = planner.plan().solves;
    if let Some(problem) = solves.iter().find_map(|solve| solve.subject.problem) {
        return Ok(problem);
    }
    for Solve { subject, .. } in solves {
        app.screen.say(&format!(
            "The plan has {} on leetcode.com. Record it with: {} log {} solved",
            subject.title,
            app.kata,
            subject.number()
        ));
    }
    let mut re_solves = planner.re_solves();
    re_solves.retain(|solve| solve.subject.is_carried());
    let extra = planner.new_problems().first().copied();
    let Some(subject) = extra.or(re_solves.first().map(|solve| solve.subject)) else {
        if planner.is_last_day() {
            return Err(format!(
                "there is no new problem on the last day, and none to solve again; name one, or \
                 run: {} sheet",
                app.kata
            ));
        }
        let next =
            if planner.mock_problem(0).is_some() { "mock" } else { "review --list --focus none" };
        return Err(format!(
            "the plan has no problem left to offer; name one, or run: {} {next}",
            app.kata
        ));
    };
    app.screen.say("Today's plan has no more problems, so this one is extra.");
    app.screen.line("");
    app.problem(&subject.id.to_string())
}
