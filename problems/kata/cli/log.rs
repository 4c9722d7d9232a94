//! `kata log`

use std::process::ExitCode;

use super::prompt::as_reply;
use super::{App, Arguments, Outcome};
use crate::kata::review::event::{self, Event, Kind};
use crate::kata::review::history::TryElsewhere;
use crate::kata::review::id::ProblemId;
use crate::kata::review::line::Word;
use crate::kata::review::schedule::re_solve_day;
use crate::kata::review::time::Clock;

pub const HELP: &str = "\
Usage: {kata} log PROBLEM solved|hard|failed
       {kata} log [PROBLEM] undo

Records a try that you made elsewhere, such as on LeetCode. A problem that is not
here is named by its LeetCode number. It comes back in your plan as any other
re-solve does, and counts in `stats` and on your sheet.

  solved   accepted at the first submission, with no help
  hard     accepted, but after a wrong answer or with help
  failed   not accepted
  undo     takes back the last try that you logged

  {kata} log 2187 solved";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let Some((last, name)) = arguments.words.split_last() else {
        return Err(arguments.misuse("name a problem and how it went, such as: 2187 solved"));
    };
    let word = as_reply(last).unwrap_or_default();
    let outcome = event::Outcome::from_word(&word);
    if outcome.is_none() && word != "undo" {
        return Err(arguments.misuse("after the problem, give solved, hard, failed or undo"));
    }
    let problem = if name.is_empty() { None } else { Some(app.any_problem(&name.join(" "))?) };
    match (problem, outcome) {
        (Some(problem), Some(outcome)) => record(app, problem, outcome),
        (None, Some(_)) => Err(arguments.misuse(&format!("name the problem, as in: 2187 {word}"))),
        (_, None) => take_back(app, problem),
    }
}

fn record(app: &App, problem: ProblemId, outcome: event::Outcome) -> Outcome {
    let App { screen, kata, .. } = app;
    let now = Clock::from_environment()?.now();
    let (log, mut history) = app.history()?;
    let kind = Kind::Tried { problem, outcome };
    log.append(now, std::slice::from_ref(&kind))?;
    history.apply(Event { at: now, kind });

    screen.say(&format!("Logged {} as {}.", app.title_of(problem), outcome.word()));
    if let Some(day) = history.practice.get(&problem).and_then(re_solve_day) {
        screen.say(&format!("It comes due to be solved again on {day}."));
    }
    if let Some(focus) = history.focus.name().filter(|_| app.catalog.by_id(problem).is_none()) {
        screen.say(&format!("It has no chapter, so it waits while your focus is {focus}."));
    }
    screen.line(&format!("Keep a lesson: {kata} note {} 'what you learned'", problem.0));
    screen.line(&format!("Take it back: {kata} log {} undo", problem.0));
    Ok(ExitCode::SUCCESS)
}

/// The latest try on this problem, or on any.
fn take_back(app: &App, wanted: Option<ProblemId>) -> Outcome {
    let (log, history) = app.history()?;
    let mut tries = history.tries_elsewhere.iter();
    let latest = tries.rfind(|one| wanted.is_none_or(|problem| problem == one.problem));
    let Some(&TryElsewhere { problem, outcome, day }) = latest else {
        let on = wanted.map_or(String::new(), |problem| format!(" on {}", problem.0));
        return Err(format!("no try{on} is logged, so there is none to take back"));
    };
    log.append(Clock::from_environment()?.now(), &[Kind::Retract { problem, outcome }])?;
    let title = app.title_of(problem);
    app.screen.say(&format!("Took back: {title}, {} on {day}.", outcome.word()));
    Ok(ExitCode::SUCCESS)
}
