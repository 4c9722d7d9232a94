//! `kata list`

use std::process::ExitCode;

use super::lookup::{find_focus, key};
use super::render::Style;
use super::{App, Arguments, Outcome};
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::problem::{Problem, Verdict};
use crate::kata::review::event;
use crate::kata::review::focus::{Focus, Selection};
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::plan::Plan;
use crate::kata::review::schedule::Planner;
use crate::kata::review::subject::{Difficulty, Subject};
use crate::kata::review::time::Clock;
use crate::kata::text::{abridge, count, pad, shorten, width};

pub const HELP: &str = "\
Usage: {kata} list [CHAPTER... | TECHNIQUE] [FILTER...] [--lang en|zh]

Shows the problems by chapter, each with its difficulty, the result of your last
check, and what is due today: cards, or solving it again from blank.

  {kata} list trees              one chapter, by any word of its name
  {kata} list 'sliding window'   a technique, in either language: 單調, BFS
  {kata} list blind75            the Blind 75, which are marked with *
  {kata} list graphs neetcode150 medium unsolved

The filters are blind75, neetcode150, easy, medium, hard and unsolved.
A + marks a problem that you have added a note on.";

const HEADER: [&str; 5] = ["   Problem", "Family", "Level", "Last result", "Due"];
const GAP: usize = 2;
/// With less room than this for a title and a family, the family is left out.
const ROOM_FOR_BOTH: usize = 56;
const MIN_TITLE_WIDTH: usize = 10;

type Row = [String; 5];

/// The problems to list.
#[derive(Default)]
pub struct Listing {
    focus: Focus,
    /// Those with a technique, if one was named.
    with_technique: Option<Vec<ProblemId>>,
    /// Any of these, or any at all if there are none.
    difficulties: Vec<Difficulty>,
    is_unsolved_only: bool,
}

impl Listing {
    /// Takes the filters out of the words, and gives what is left of them.
    fn filtered_by(words: &[String]) -> (Self, String) {
        let mut listing = Self::default();
        let mut rest = Vec::new();
        for word in words.iter().flat_map(|word| word.split([',', '，', ' '])) {
            let name = key(word);
            if let Some(difficulty) = Difficulty::parse(&name) {
                listing.difficulties.push(difficulty);
            } else if let Some(selection) = Selection::parse(&name) {
                listing.focus.selection = listing.focus.selection.max(selection);
            } else if name == "unsolved" {
                listing.is_unsolved_only = true;
            } else if !word.is_empty() {
                rest.push(word);
            }
        }
        (listing, rest.join(" "))
    }

    fn of_chapters(words: &[String]) -> Result<Self, String> {
        let (listing, names) = Self::filtered_by(words);
        let mut focus = find_focus(&names)?;
        focus.selection = focus.selection.max(listing.focus.selection);
        Ok(Self { focus, ..listing })
    }

    /// `None` if no note names it.
    pub fn of_technique(app: &App, words: &[String]) -> Option<Self> {
        let (listing, name) = Self::filtered_by(words);
        let problems = app.catalog.with_technique(&name);
        (!problems.is_empty()).then_some(Self { with_technique: Some(problems), ..listing })
    }

    fn has(&self, subject: &Subject, history: &History) -> bool {
        // To find a mock's problem by its technique would be to learn it.
        let has_technique = self.with_technique.as_ref().is_none_or(|problems| {
            problems.contains(&subject.id) && !history.is_in_open_mock(subject.id)
        });
        let has_difficulty = self.difficulties.is_empty()
            || subject.difficulty.is_some_and(|own| self.difficulties.contains(&own));
        let is_solved = history.practice.get(&subject.id).is_some_and(|own| own.is_solved);
        self.focus.covers(subject)
            && has_technique
            && has_difficulty
            && !(self.is_unsolved_only && is_solved)
    }
}

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let words = &arguments.words;
    let listing = match Listing::of_chapters(words) {
        Ok(listing) => listing,
        Err(why) => Listing::of_technique(app, words).ok_or_else(|| {
            arguments.misuse(&format!("{why}; and no note names it as its technique"))
        })?,
    };
    show(app, &listing, words)
}

pub fn show(app: &App, listing: &Listing, words: &[String]) -> Outcome {
    let (_, history) = app.history()?;
    let subjects = app.subjects(&history);
    let language = app.language.get();
    let today = Clock::from_environment()?.now().day();
    let planner = Planner { history: &history, subjects: &subjects, today };
    let plan = planner.plan();
    let listed: Vec<&Subject> = subjects.iter().filter(|one| listing.has(one, &history)).collect();

    let mut groups: Vec<(String, Vec<Row>)> = Vec::new();
    for chapter in CHAPTERS.iter().map(Some).chain([None]) {
        let members = listed.iter().filter(|one| one.chapter == chapter);
        let name = chapter.map_or("Other problems · 其他題目".into(), |chapter| {
            format!("{} · {}", chapter.english, chapter.chinese)
        });
        groups.push((name, members.map(|subject| row(&planner, &plan, subject)).collect()));
    }
    groups.retain(|(_, rows)| !rows.is_empty());
    if groups.is_empty() {
        app.screen.say(&format!("No problem is in that part. See them all: {} list", app.kata));
        return Ok(ExitCode::SUCCESS);
    }

    let header = HEADER.map(String::from);
    let rows: Vec<&Row> = groups.iter().flat_map(|(_, rows)| rows).chain([&header]).collect();
    let widths = fit(&rows, app.screen.renderer.columns);
    app.screen.styled(Style::Dim, &draw(&header, widths));
    for (name, rows) in &groups {
        app.screen
            .styled(Style::Bold, &format!("\n{}", language.map_or(&**name, |one| one.half(name))));
        let lines: Vec<String> = rows.iter().map(|row| draw(row, widths)).collect();
        app.screen.line(&lines.join("\n"));
    }
    app.screen.line("");
    // A chapter's name, such as `binary search`, may be a technique in other chapters too.
    if !listing.focus.chapters.is_empty()
        && let Some(technique) = Listing::of_technique(app, words)
    {
        let mut titles = Vec::new();
        for subject in &subjects {
            let is_here = subject.chapter.is_some_and(|own| listing.focus.chapters.contains(&own));
            if !is_here && technique.has(subject, &history) {
                titles.push(&subject.title);
            }
        }
        if !titles.is_empty() {
            app.screen.say(&format!("The technique in other chapters: {}.", abridge(titles)));
        }
    }
    app.screen.say("* is in the Blind 75, and + has a note of yours.");
    app.screen.say(&format!("Today's work: {} review --list", app.kata));
    Ok(ExitCode::SUCCESS)
}

fn row(planner: &Planner, plan: &Plan, subject: &Subject) -> Row {
    let cards = plan.cards().filter(|task| task.subject.id == subject.id).count();
    let due = match (cards, planner.is_due_to_solve(subject)) {
        (0, false) => "-".into(),
        (0, true) => "re-solve".into(),
        (_, false) => count(cards, "card"),
        (_, true) => format!("{}, re-solve", count(cards, "card")),
    };
    let mark = if subject.is_in_blind_75() { '*' } else { ' ' };
    let own = if subject.has_own_note { '+' } else { ' ' };
    [
        format!("{mark}{own} {}", subject.title),
        if planner.is_in_open_mock(subject) { "-".into() } else { subject.family.clone() },
        subject.difficulty.map_or("-", Difficulty::name).into(),
        last_result(planner.history, subject).into(),
        due,
    ]
}

fn last_result(history: &History, subject: &Subject) -> &'static str {
    match history.last_check(subject.id) {
        None => match history.practice.get(&subject.id).and_then(|own| own.last_elsewhere) {
            Some(event::Outcome::Solved) => "Logged: solved",
            Some(event::Outcome::Hard) => "Logged: hard",
            Some(event::Outcome::Failed) => "Logged: failed",
            None => "-",
        },
        Some(Verdict::Accepted) if subject.problem.is_some_and(Problem::is_table_only) => {
            "Accepted (table only)"
        }
        Some(verdict) => verdict.name().trim_end_matches(" Exceeded"),
    }
}

/// Titles and families give way, so that each problem stays on one line.
fn fit(rows: &[&Row], columns: usize) -> [usize; 5] {
    let [title, family, level, result, due] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let room = columns.saturating_sub(level + result + due + 3 * GAP);
    if room < ROOM_FOR_BOTH.min(title + GAP + family) {
        return [title.min(room.max(MIN_TITLE_WIDTH)), 0, level, result, due];
    }
    let family = family.min((room * 2 / 5).max(room.saturating_sub(title + GAP)));
    [title.min(room - GAP - family), family, level, result, due]
}

fn draw(row: &Row, widths: [usize; 5]) -> String {
    let cells = row.iter().zip(widths).filter(|&(_, wide)| wide > 0);
    let line: String = cells.map(|(cell, wide)| pad(&shorten(cell, wide), wide + GAP)).collect();
    line.trim_end().into()
}
