//! `kata start`

use std::process::ExitCode;

use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::home::{Home, Started};
use crate::kata::judge::Toolchain;
use crate::kata::note::{Language, Note, is_finished};
use crate::kata::problem::Problem;
use crate::kata::review::cards::ask;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::history::History;
use crate::kata::review::log::Log;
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
    let (language, now) = (app.language.get(), Clock::from_environment()?.now());
    let (log, history) = app.history()?;
    let toolchain = toolchain(arguments, named.is_none() && history.prefers_python)?;
    let problem = named.map_or_else(|| next_problem(app, &history, now.day()), Ok)?;

    let (screen, note) = (&app.screen, Note::parse(problem.note()));
    let prompts = note.prompts();
    let started = begin(&log, problem, toolchain, &prompts, now)?;
    let [english, chinese] = [Language::English, Language::Chinese]
        .map(|language| prompts.iter().map(|prompt| language.half(prompt)).collect::<Vec<_>>());
    let question = ask(
        &format!("Before you type, say aloud: {}.", english.join(", ").to_lowercase()),
        &format!("動手之前先說出：{}。", chinese.join("、")),
    );
    let mut blocks = note.statement().to_vec();
    blocks.retain(|block| is_finished(std::slice::from_ref(block)));
    screen.styled(Style::Bold, &format!("{}\n", note.title_or(problem.module)));
    screen.blocks(&[blocks, question].concat(), language);
    screen.line("");
    for path in started.archived {
        screen.line(&format!("Archived: {}", path.display()));
    }
    screen.line(&format!("Edit: {}", started.attempt.display()));
    screen.line(&format!("The clock is running. Next: {} check {}", app.kata, problem.number()));
    Ok(ExitCode::SUCCESS)
}

pub fn toolchain(arguments: &Arguments, prefers_python: bool) -> Result<Toolchain, String> {
    match (arguments.option("--python"), arguments.option("--rust")) {
        (Some(_), Some(_)) => Err(arguments.misuse("give --python or --rust, not both")),
        (Some(_), None) => Ok(Toolchain::Python),
        (None, None) if prefers_python => Ok(Toolchain::Python),
        (None, _) => Ok(Toolchain::Rust),
    }
}

/// The log goes first: if it is refused, no attempt has been moved.
pub fn begin(
    log: &Log,
    problem: &Problem,
    toolchain: Toolchain,
    prompts: &[&str],
    now: Moment,
) -> Result<Started, String> {
    let kind =
        Kind::Start { problem: problem.id().into(), extension: toolchain.extension().into() };
    log.append(&Event { at: now, kind })?;
    let prompts: Vec<&str> = prompts.iter().map(|prompt| Language::English.half(prompt)).collect();
    Home::from_environment()?.start(problem, toolchain, &prompts, now)
}

fn next_problem(app: &App, history: &History, today: Day) -> Result<&'static Problem, String> {
    let subjects = app.subjects();
    let planner = Planner { history, subjects: &subjects, today };
    if let Some(solve) = planner.plan().solves.first() {
        return app.problem(&solve.subject.id);
    }
    let re_solve = || planner.re_solves().first().map(|solve| solve.subject);
    let Some(subject) = planner.new_problems().first().copied().or_else(re_solve) else {
        let next =
            if planner.mock_problem(0).is_some() { "mock" } else { "review --list --focus none" };
        return Err(format!(
            "the plan has no problem left to offer; name one, or run: {} {next}",
            app.kata
        ));
    };
    app.screen.say("Today's plan has no more problems, so this one is extra.");
    app.screen.line("");
    app.problem(&subject.id)
}
