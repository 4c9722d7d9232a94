//! `kata stats`

use std::cmp::Reverse;
use std::process::ExitCode;

use super::agenda::Agenda;
use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::note::Language;
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::review::history::History;
use crate::kata::review::progress::{Progress, Share};
use crate::kata::review::schedule::Planner;
use crate::kata::review::subject::Subject;
use crate::kata::review::time::Clock;
use crate::kata::text::{count, harmless, pad, shorten};

pub const HELP: &str = "\
Usage: {kata} stats [--lang en|zh]

One screen of what the log shows, by chapter. A dash means no record yet.

  Solved      problems with an Accepted check or a solve in `log`, of all
  First try   problems whose first verdict was Accepted, with no hint and no
              look at the note, of those judged; a compile error is no verdict
  Recall      answers graded better than 1, of each card's first on each day

Then the mistakes that checks have named most often, and what to do next.";

const NAME_WIDTH: usize = 25;
const FIGURE_WIDTH: usize = 7;
const MAX_BAR_WIDTH: usize = 8;
const MISTAKES_SHOWN: usize = 3;

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    arguments.at_most(0)?;
    let screen = &app.screen;
    let (_, history) = app.history()?;
    let subjects = app.subjects(&history);
    let today = Clock::from_environment()?.now().day();

    let table = Table::within(screen.renderer.columns);
    let headings = ["Solved", "First try", "Recall"].map(String::from);
    screen.styled(Style::Dim, &table.line("Chapter", headings));
    let mut weakest_chapter = None;
    let mut greatest_weakness = 0.0;
    for chapter in CHAPTERS.iter().map(Some).chain([None]) {
        let members: Vec<&Subject> = subjects.iter().filter(|one| one.chapter == chapter).collect();
        if members.is_empty() {
            continue;
        }
        let name = match (chapter, app.language.get()) {
            (None, _) => "Other problems",
            (Some(chapter), Some(Language::Chinese)) => chapter.chinese,
            (Some(chapter), _) => chapter.english,
        };
        let progress = Progress::of(&history, members);
        if chapter.is_some() && progress.weakness() > greatest_weakness {
            greatest_weakness = progress.weakness();
            weakest_chapter = chapter;
        }
        screen.line(&table.row(name, &progress));
    }
    screen.styled(Style::Bold, &table.row("All", &Progress::of(&history, &subjects)));

    screen.line("");
    for (rank, text) in most_repeated(&history, &subjects).iter().enumerate() {
        let label = if rank == 0 { "Most repeated:" } else { "" };
        screen.line(&shorten(&harmless(&format!("{label:15}{text}")), screen.renderer.columns));
    }
    if let Some(chapter) = weakest_chapter {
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

fn most_repeated(history: &History, subjects: &[Subject]) -> Vec<String> {
    let mut mistakes = Vec::new();
    for (&problem, practice) in &history.practice {
        if history.is_in_open_mock(problem) {
            continue;
        }
        for (id, &checks) in &practice.mistakes {
            mistakes.push((Reverse(checks), problem, id));
        }
    }
    mistakes.sort();
    let mut lines = Vec::new();
    for (Reverse(checks), problem, id) in mistakes.into_iter().take(MISTAKES_SHOWN) {
        let subject = subjects.iter().find(|one| one.id == problem);
        let title = subject.map_or(problem.to_string(), |one| one.title.clone());
        lines.push(format!("{id}, in {} of {title}", count(checks, "check")));
    }
    lines
}

struct Table {
    name_width: usize,
    bar_width: usize,
}

impl Table {
    fn within(columns: usize) -> Self {
        let name_width = NAME_WIDTH.min(columns / 3);
        let room = ((columns - name_width) / 3).saturating_sub(FIGURE_WIDTH + 3);
        Self { name_width, bar_width: MAX_BAR_WIDTH.min(room) }
    }

    fn line(&self, name: &str, cells: [String; 3]) -> String {
        let name = pad(&shorten(name, self.name_width), self.name_width);
        let cells = cells.map(|cell| pad(&cell, self.bar_width + FIGURE_WIDTH + 1)).join(" ");
        format!("{name} {cells}").trim_end().into()
    }

    fn row(&self, name: &str, progress: &Progress) -> String {
        let percent = format!("{:.0}%", 100.0 * progress.recall.fraction().unwrap_or(0.0));
        let recall = bar(progress.recall, self.bar_width, percent);
        self.line(name, [self.counted(progress.solved), self.counted(progress.first_try), recall])
    }

    fn counted(&self, share: Share) -> String {
        bar(share, self.bar_width, format!("{}/{}", share.part, share.whole))
    }
}

/// A bar is empty only for none, and full only for all.
fn bar(share: Share, width: usize, figure: String) -> String {
    let Some(fraction) = share.fraction() else { return "-".into() };
    let filled = ((fraction * width as f64).round() as usize)
        .max(usize::from(share.part > 0))
        .min(width.saturating_sub(usize::from(share.part < share.whole)));
    format!("{}{} {figure}", "█".repeat(filled), "░".repeat(width - filled))
}
