//! `kata stats`

use std::process::ExitCode;

use super::agenda::Agenda;
use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::note::Language;
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::review::progress::{Progress, Share};
use crate::kata::review::schedule::Planner;
use crate::kata::review::time::Clock;
use crate::kata::text::{count, harmless, pad, shorten};

pub const HELP: &str = "\
Usage: {kata} stats [--lang en|zh]

One screen of what the log shows, by chapter. A dash means no record yet.

  Solved      problems with an Accepted check, of all in the chapter
  First try   problems whose first verdict was Accepted, of those judged;
              a compile error is not a verdict
  Recall      answers graded better than 1, of each card's first on each day

Then the mistakes that checks have named most often, and what to do next.";

const NAME_WIDTH: usize = 25;
const FIGURE_WIDTH: usize = 7;
const MAX_BAR_WIDTH: usize = 8;
const MISTAKES_SHOWN: usize = 3;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(0)?;
    let (language, today) = (app.language.get(), Clock::from_environment()?.now().day());
    let (screen, subjects, history) = (&app.screen, app.subjects(), app.history()?.1);

    let columns = screen.renderer.columns;
    let name_width = NAME_WIDTH.min(columns / 3);
    let bar_width =
        MAX_BAR_WIDTH.min(((columns - name_width) / 3).saturating_sub(FIGURE_WIDTH + 3));
    let line = |name: &str, cells: [String; 3]| {
        let cells = cells.map(|cell| pad(&cell, bar_width + FIGURE_WIDTH + 1)).join(" ");
        format!("{} {cells}", pad(&shorten(name, name_width), name_width)).trim_end().to_string()
    };
    let row = |name: &str, Progress { solved, first_try, recall }| {
        let counted =
            |share: Share| bar(share, bar_width, format!("{}/{}", share.part, share.whole));
        let percent = format!("{:.0}%", 100.0 * recall.fraction().unwrap_or(0.0));
        line(name, [counted(solved), counted(first_try), bar(recall, bar_width, percent)])
    };
    screen
        .styled(Style::Dim, &line("Chapter", ["Solved", "First try", "Recall"].map(String::from)));
    let mut weakest = (0.0, None);
    for chapter in CHAPTERS.iter().map(Some).chain([None]) {
        let members: Vec<_> = subjects.iter().filter(|one| one.chapter == chapter).collect();
        let name = chapter.map_or("Other problems", |one| match language {
            Some(Language::Chinese) => one.chinese,
            _ => one.english,
        });
        if !members.is_empty() {
            let progress = Progress::of(&history, members);
            if chapter.is_some() && progress.weakness() > weakest.0 {
                weakest = (progress.weakness(), chapter);
            }
            screen.line(&row(name, progress));
        }
    }
    screen.styled(Style::Bold, &row("All", Progress::of(&history, &subjects)));

    screen.line("");
    let mut mistakes: Vec<_> = history.diagnoses.iter().collect();
    mistakes.sort_by(|a, b| b.1.cmp(a.1).then(a.0.cmp(b.0)));
    for (rank, ((problem, id), &checks)) in mistakes.into_iter().take(MISTAKES_SHOWN).enumerate() {
        let title =
            subjects.iter().find(|one| one.id == *problem).map_or(problem, |one| &one.title);
        let label = if rank == 0 { "Most repeated:" } else { "" };
        let text = format!("{label:15}{id}, in {} of {title}", count(checks, "check"));
        screen.line(&shorten(&harmless(&text), columns));
    }
    if let Some(chapter) = weakest.1 {
        let key = chapter.key.replace('_', "-");
        screen.say(&format!("{:15}{} show {key}", "Weakest:", app.kata));
    }
    let planner = Planner { history: &history, subjects: &subjects, today };
    match (Agenda { app, planner, plan: &planner.plan() }).steps().first() {
        Some(step) => screen.line(&step.line(app, &format!("{:15}", "Next:"))),
        None => screen.line(&format!("{:15}nothing more is planned for today", "Next:")),
    }
    Ok(ExitCode::SUCCESS)
}

/// A bar is empty only for none, and full only for all.
fn bar(share: Share, width: usize, figure: String) -> String {
    let Some(fraction) = share.fraction() else { return "-".into() };
    let filled = ((fraction * width as f64).round() as usize)
        .max(usize::from(share.part > 0))
        .min(width.saturating_sub(usize::from(share.part < share.whole)));
    format!("{}{} {figure}", "█".repeat(filled), "░".repeat(width - filled))
}
