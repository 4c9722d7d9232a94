//! `kata review`: the interview date, today's work, and what is left after a sitting.

use std::process::ExitCode;

use super::sitting::Sitting;
use super::{App, Arguments, Outcome};
use crate::kata::note::Block;
use crate::kata::review::cards::Card;
use crate::kata::review::event::{Event, Kind};
use crate::kata::review::plan::{self, Plan, Planner, Reason, Task};
use crate::kata::review::subject::Subject;
use crate::kata::review::time::{Clock, Day};
use crate::kata::text::count;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let named = arguments.words.iter().map(|name| Ok(app.problem(name)?.id()));
    let named: Vec<&str> = named.collect::<Result<_, String>>()?;
    let (subjects, is_everything) = (app.subjects(), named.is_empty());
    let (language, clock) = (arguments.language()?, Clock::from_environment()?);
    let (log, mut history) = app.history()?;
    let today = clock.now().day();

    if let Some(text) = arguments.option("--interview") {
        let date = interview_date(app, text, today)?;
        // Setting the same date again must not start the run-up afresh.
        if date != history.interview.map(|interview| interview.date) {
            let event = Event { at: clock.now(), kind: Kind::Interview(date) };
            log.append(&event)?;
            history.apply(event);
        }
        if date.is_none() {
            app.screen.line("No interview date is set now; the target is 90% recall.");
        }
    }

    let planner = Planner { history: &history, today };
    let plan = if is_everything {
        planner.plan(&subjects)
    } else {
        let named = subjects.iter().filter(|subject| named.contains(&subject.id.as_str()));
        Plan { sitting: planner.weakest_first(named.collect()), later: Vec::new() }
    };
    describe_day(app, &planner, &plan);
    let is_listing = arguments.option("--list").is_some();
    let has_sitting = !is_listing && !plan.sitting.is_empty();
    if is_listing {
        list_cards(app, &plan);
    } else if has_sitting {
        Sitting { app, log: &log, clock: &clock, language }.run(&plan.sitting, &mut history)?;
    }
    let planner = Planner { history: &history, today };
    what_is_left(app, &planner, &subjects, has_sitting && is_everything);
    Ok(ExitCode::SUCCESS)
}

fn interview_date(app: &App, text: &str, today: Day) -> Result<Option<Day>, String> {
    if matches!(text, "none" | "clear" | "off") {
        return Ok(None);
    }
    match Day::parse(&text.replace('/', "-")) {
        None => {
            Err(format!("`{text}` is not a date; write it as 2027-01-08, or `none` to clear it"))
        }
        Some(date) if date < today => Err(format!(
            "{date} is in the past (today is {today}), so nothing was changed; give \
             a coming date, or run: {} review --interview none",
            app.kata
        )),
        date => Ok(date),
    }
}

fn describe_day(app: &App, planner: &Planner, plan: &Plan) {
    if let Some(interview) = planner.history.interview {
        let date = interview.date;
        app.screen.say(&match date.since(planner.today) {
            0 => format!("The interview is today, {date}."),
            days @ 1.. => format!(
                "Interview on {date}, in {}: aiming for 95% recall.",
                count(days as usize, "day")
            ),
            _ => format!(
                "The interview date {date} has passed, so the usual schedule applies. \
                 Clear it with --interview none."
            ),
        });
    }
    let mut today = format!("Today, {}: {}", planner.today, workload(&plan.sitting));
    if !plan.later.is_empty() {
        today += &format!("; then {} in further sittings", workload(&plan.later));
    }
    app.screen.say(&(today + "."));
}

fn workload(tasks: &[Task]) -> String {
    if tasks.is_empty() {
        return "no cards".into();
    }
    format!("{}, about {} min", count(tasks.len(), "card"), plan::seconds(tasks).div_ceil(60))
}

fn list_cards(app: &App, plan: &Plan) {
    let mut rows = vec![vec!["Card".to_string(), "Why".into()]];
    for (tasks, when) in [(&plan.sitting, ""), (&plan.later, ", next sitting")] {
        for task in tasks {
            let why = match task.reason {
                Reason::Diagnosed => "diagnosed in a check",
                Reason::Due => "due",
                Reason::Early => "ahead of its day",
                Reason::New => "new",
            };
            rows.push(vec![task.card.id.clone(), format!("{why}{when}")]);
        }
    }
    if rows.len() > 1 {
        app.screen.line("");
        app.screen.blocks(&[Block::Table(rows)], None);
    }
}

fn what_is_left(app: &App, planner: &Planner, subjects: &[Subject], is_after_sitting: bool) {
    let cards: Vec<&Card> = subjects.iter().flat_map(|subject| &subject.cards).collect();
    let Plan { sitting, later } = planner.plan(subjects);
    let left = [sitting, later].concat();
    let learned = cards.iter().filter_map(|card| planner.history.cards.get(&card.id));
    if left.is_empty() {
        let has_more = cards.iter().any(|card| !planner.history.cards.contains_key(&card.id));
        let next = learned
            .map(|learned| planner.due(learned))
            .chain(has_more.then_some(planner.today.plus(1)))
            .min();
        app.screen.say(
            &next.map_or(String::new(), |day| {
                format!("Done for today. More cards come due on {day}.")
            }),
        );
    } else if is_after_sitting {
        app.screen.say(&format!(
            "Left for today: {}. Run again: {} review",
            workload(&left),
            app.kata
        ));
    }
    for subject in subjects.iter().filter(|subject| planner.is_due_to_solve(subject)) {
        let title = &subject.title;
        app.screen.say(&format!(
            "Re-solve {title} from blank: {} start {}",
            app.kata,
            subject.number()
        ));
    }
}
