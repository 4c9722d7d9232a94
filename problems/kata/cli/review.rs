//! `kata review`: the settings of the plan, and a sitting.

use std::process::ExitCode;

use super::agenda::Agenda;
use super::lookup::find_focus;
use super::sitting::Sitting;
use super::{App, Arguments, Outcome};
use crate::kata::review::event::{Event, Kind, MINUTES};
use crate::kata::review::focus::Focus;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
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
If you type or dictate the spoken card, it is heard as in `explain`.

  --list             print today's plan and exit: cards, and problems to solve
  --lang en|zh       one language only (default: both, or $KATA_LANG)

These are remembered, and `none` clears each:

  --interview DATE   such as 2027-01-08: aim for 95% recall, plan mock
                     interviews, and say what will fit before it
  --minutes N        the time that you have each day, for cards and problems
  --focus CHAPTERS   plan only those: trees,graphs, blind75 or neetcode150";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let named = arguments.words.iter().map(|name| app.subject_id(name));
    let named: Vec<ProblemId> = named.collect::<Result<_, _>>()?;
    let clock = Clock::from_environment()?;
    let (log, mut history) = app.history()?;
    let subjects = app.subjects(&history);
    let today = clock.now().day();

    let changes = changed_settings(app, arguments, &history, today)?;
    let has_changes = !changes.is_empty();
    log.append(clock.now(), &changes)?;
    for kind in changes {
        history.apply(Event { at: clock.now(), kind });
    }
    if arguments.has("--interview") && history.interview.is_none() {
        app.screen.line("No interview date is set now; the target is 90% recall.");
    }

    let planner = Planner { history: &history, subjects: &subjects, today };
    let named: Vec<&Subject> = subjects.iter().filter(|one| named.contains(&one.id)).collect();
    let plan = if named.is_empty() { planner.plan() } else { all_cards(app, &planner, &named) };
    let agenda = Agenda { app, planner, plan: &plan };
    let is_listing = arguments.has("--list");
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

    let in_mock = named.iter().filter(|subject| planner.is_in_open_mock(subject));
    app.record_looks(&log, &history, in_mock.map(|subject| subject.id));
    Sitting { app, log: &log, clock: &clock, language: app.language.get() }.run(&plan)?;
    let mut after = History::of(log.read(clock.now())?.events);
    // A grade brings its problem into play, so only a problem that got none needs a line.
    for subject in named.iter().filter(|one| !planner.is_met(one)) {
        if !after.reviewed.contains(&subject.id) {
            log.append(clock.now(), &[Kind::Ask { problem: subject.id }])?;
            after.reviewed.insert(subject.id);
        }
    }
    // A card's answer is a part of the note.
    let asked = subjects.iter().filter(|subject| planner.is_open_today(subject));
    let answered = asked.filter(|subject| has_new_grade(subject, &history, &after));
    app.record_looks(&log, &after, answered.map(|subject| subject.id));
    let planner = Planner { history: &after, ..planner };
    Agenda { app, planner, plan: &planner.plan() }.what_is_left(false);
    Ok(ExitCode::SUCCESS)
}

fn has_new_grade(subject: &Subject, before: &History, after: &History) -> bool {
    subject.cards.iter().any(|card| {
        let [before, after] = [before, after].map(|history| history.cards.get(&card.id));
        before.map(|it| (it.last, it.repeats)) != after.map(|it| (it.last, it.repeats))
    })
}

/// Every card of these problems, whatever the schedule and the minutes say.
fn all_cards<'a>(app: &App, planner: &Planner<'a>, named: &[&'a Subject]) -> Plan<'a> {
    for subject in named.iter().filter(|subject| subject.cards.is_empty()) {
        if !subject.is_carried() && !subject.has_own_note {
            let Subject { title, id, .. } = subject;
            let advice = format!("{} note {} 'what you learned'", app.kata, id.0);
            app.screen.say(&format!("{title} has no cards. A lesson makes one: {advice}"));
            continue;
        }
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
    let mut changes = Vec::new();
    if let Some(text) = setting(arguments, "--interview") {
        let date = if clears(&text) { None } else { Some(interview_date(app, &text, today)?) };
        if date != history.interview.map(|interview| interview.date) {
            changes.push(Kind::Interview(date));
        }
    }
    if let Some(text) = setting(arguments, "--minutes") {
        let minutes = if clears(&text) { None } else { Some(minutes(&text)?) };
        if minutes != history.minutes {
            changes.push(Kind::Minutes(minutes));
        }
    }
    if let Some(text) = setting(arguments, "--focus") {
        let focus = if clears(&text) { Focus::default() } else { find_focus(&text)? };
        if focus != history.focus {
            changes.push(Kind::Focus(focus));
        }
    }
    Ok(changes)
}

fn setting(arguments: &Arguments, name: &str) -> Option<String> {
    Some(arguments.option(name)?.trim().chars().map(plain).collect())
}

fn clears(setting: &str) -> bool {
    matches!(setting.to_lowercase().as_str(), "none" | "clear" | "off" | "all")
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
