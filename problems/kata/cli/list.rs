//! `kata list`

use std::process::ExitCode;

use super::{App, Arguments, Outcome};
use crate::kata::note::{Block, Note};
use crate::kata::review::plan::{Planner, Reason};
use crate::kata::review::time::Clock;
use crate::kata::text::{shorten, width};

const MIN_TITLE_WIDTH: usize = 10;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(0)?;
    let (history, cards) = (app.history()?.1, app.all_cards());
    let planner = Planner { history: &history, today: Clock::from_environment()?.now().day() };
    let plan = planner.plan(&cards);

    let mut rows =
        vec![["Problem", "Family", "Difficulty", "Last result", "Due"].map(String::from).to_vec()];
    for problem in app.catalog.0 {
        let note = Note::parse(problem.note);
        let fact = |name| note.fact(name).unwrap_or_default().to_string();
        let last_check = history.last_check(problem.id());
        let tasks = plan
            .sitting
            .iter()
            .chain(&plan.later)
            .filter(|task| task.card.problem.module == problem.module);
        let (new, seen): (Vec<&_>, Vec<&_>) = tasks.partition(|task| task.reason == Reason::New);
        let due = [
            (!seen.is_empty()).then(|| format!("{} due", seen.len())),
            (!new.is_empty()).then(|| format!("{} new", new.len())),
            planner.is_due_to_solve(problem).then(|| "re-solve".into()),
        ];
        let due: Vec<String> = due.into_iter().flatten().collect();
        rows.push(vec![
            note.title(),
            fact("Family"),
            fact("Difficulty"),
            last_check.map_or("-", |verdict| verdict.trim_end_matches(" Exceeded")).into(),
            if due.is_empty() { "-".into() } else { due.join(", ") },
        ]);
    }
    // Titles give way, so that each problem stays on one line.
    let column_width =
        |column: usize| rows.iter().map(|row| width(&row[column]) + 2).max().unwrap_or(0);
    let room = app.screen.renderer.columns.saturating_sub((1..5).map(column_width).sum());
    rows.iter_mut().for_each(|row| row[0] = shorten(&row[0], room.max(MIN_TITLE_WIDTH)));
    app.screen.blocks(&[Block::Table(rows)], None);
    app.screen.line(&format!("\nToday's work: {} review --list", app.kata));
    Ok(ExitCode::SUCCESS)
}
