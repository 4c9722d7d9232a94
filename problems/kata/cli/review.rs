//! `kata review`: the settings of the plan, and a sitting.

use std::process::ExitCode;

use super::agenda::Agenda;
use super::lookup::find_focus;
use super::sitting::Sitting;
use super::{App, Arguments, Outcome};
use crate::kata::review::event::{Event, Kind, MINUTES};
use crate::kata::review::focus::Focus;
use crate::kata::review::history::History;
use crate::kata::review::plan::{Plan, SITTING_SECONDS};
use crate::kata::review::schedule::{Planner, seconds};
use crate::kata::review::subject::Subject;
use crate::kata::review::time::{Clock, Day};
use crate::kata::text::plain;

pub const HELP: &str = "\
Usage: {kata} review [PROBLEM...] [--list] [--lang en|zh]
       {kata} review [--interview DATE] [--minutes N] [--focus CHAPTERS]

Asks today's cards, for about 20 minutes at most, or every card of the problems
you name. Answer aloud, press Enter to reveal, then grade yourself: 1 again,
2 hard, 3 good, 4 easy. Each grade is saved at once; u undoes it, and q stops.

  --list             print today's plan and exit: cards, and problems to solve
  --lang en|zh       one language only (default: both, or $KATA_LANG)

These are remembered, and `none` clears each:

  --interview DATE   such as 2027-01-08: aim for 95% recall, plan mock
                     interviews, and say what will fit before it
  --minutes N        the time that you have each day, for cards and problems
  --focus CHAPTERS   such as trees,graphs or blind75: plan only those";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let named = arguments.words.iter().map(|name| app.subject_id(name));
    let named: Vec<String> = named.collect::<Result<_, _>>()?;
    let (language, clock) = (app.language.get(), Clock::from_environment()?);
    let (subjects, (log, mut history)) = (app.subjects(), app.history()?);
    let today = clock.now().day();

    let changes = changed_settings(app, arguments, &history, today)?;
    let has_changes = !changes.is_empty();
    for kind in changes {
        let event = Event { at: clock.now(), kind };
        log.append(&event)?;
        history.apply(event);
    }
    if arguments.option("--interview").is_some() && history.interview.is_none() {
        app.screen.line("No interview date is set now; the target is 90% recall.");
    }

    let planner = Planner { history: &history, subjects: &subjects, today };
    let named: Vec<&Subject> = subjects.iter().filter(|one| named.contains(&one.id)).collect();
    let plan = if named.is_empty() { planner.plan() } else { all_cards(app, &planner, &named) };
    let agenda = Agenda { app, planner, plan: &plan };
    let is_listing = arguments.option("--list").is_some();
    agenda.opening();
    if named.is_empty() && (is_listing || has_changes) {
        agenda.forecast();
    }
    if is_listing {
        agenda.cards(named.is_empty());
    }
    if is_listing || plan.sitting.is_empty() {
        if named.is_empty() {
            agenda.what_is_left(is_listing);
        }
        return Ok(ExitCode::SUCCESS);
    }

    Sitting { app, log: &log, clock: &clock, language }.run(&plan)?;
    let mut after = History::of(log.read(clock.now())?.events);
    // A grade brings its problem into play, so only a problem that got none needs a line.
    for subject in named.iter().filter(|one| !planner.is_met(one)) {
        if !after.reviewed.contains(&subject.id) {
            let event = Event { at: clock.now(), kind: Kind::Ask { problem: subject.id.clone() } };
            log.append(&event)?;
            after.apply(event);
        }
    }
    let planner = Planner { history: &after, ..planner };
    Agenda { app, planner, plan: &planner.plan() }.what_is_left(false);
    Ok(ExitCode::SUCCESS)
}

/// Every card of these problems, whatever the schedule and the minutes say.
fn all_cards<'a>(app: &App, planner: &Planner<'a>, named: &[&'a Subject]) -> Plan<'a> {
    for subject in named.iter().filter(|subject| subject.cards.is_empty()) {
        app.screen.say(&format!(
            "{} has no cards, as its note has no finished section that makes one. Read it: {} show {}",
            subject.title, app.kata, subject.number()
        ));
    }
    let sitting = planner.weakest_first(named.to_vec());
    let spare_seconds = SITTING_SECONDS.saturating_sub(seconds(&sitting));
    Plan { sitting, spare_seconds, ..Plan::default() }
}

/// Nothing is changed unless all of them can be read. Setting the same date again must not start
/// the run-up afresh.
fn changed_settings(
    app: &App,
    arguments: &Arguments,
    history: &History,
    today: Day,
) -> Result<Vec<Kind>, String> {
    let given = |name| {
        let text: String = arguments.option(name)?.trim().chars().map(plain).collect();
        let clears = matches!(text.to_lowercase().as_str(), "none" | "clear" | "off" | "all");
        Some((!clears).then_some(text))
    };
    let mut changes = Vec::new();
    if let Some(text) = given("--interview") {
        let date = text.map(|text| interview_date(app, &text, today)).transpose()?;
        let is_new = date != history.interview.map(|interview| interview.date);
        changes.extend(is_new.then_some(Kind::Interview(date)));
    }
    if let Some(text) = given("--minutes") {
        let minutes = text.map(|text| minutes(&text)).transpose()?;
        changes.extend((minutes != history.minutes).then_some(Kind::Minutes(minutes)));
    }
    if let Some(text) = given("--focus") {
        let focus = text.map_or(Ok(Focus::default()), |text| find_focus(&text))?;
        changes.extend((focus != history.focus).then_some(Kind::Focus(focus)));
    }
    Ok(changes)
}

fn minutes(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|minutes| MINUTES.contains(minutes)).ok_or_else(|| {
        let (least, most) = MINUTES.into_inner();
        format!("--minutes is a whole number from {least} to {most}, or `none`, not `{text}`")
    })
}

fn interview_date(app: &App, text: &str, today: Day) -> Result<Day, String> {
    match Day::parse(&text.replace('/', "-")) {
        None => Err(format!(
            "`{text}` is not a date; write it as {}, or `none` to clear it",
            today.plus(21)
        )),
        Some(date) if date < today => Err(format!(
            "{date} is in the past (today is {today}), so nothing was changed; give \
             a coming date, or run: {} review --interview none",
            app.kata
        )),
        Some(date) => Ok(date),
    }
}
