//! The day's plan: which cards are in play, what to solve, and what fits.

use std::collections::HashSet;

use super::learner::{Learner, Screen};
use super::reviewing::{morning, with_log};
use crate::files::read;

/// The problems that a screen says to start.
fn offered(screen: &Screen) -> Vec<String> {
    let commands = screen.text.lines().filter_map(|line| line.split_once(": kata start "));
    commands.map(|(_, words)| words.split(' ').next().unwrap().into()).collect()
}

/// The sheet that a problem's note links to under its title.
fn chapter_of(module: &str) -> String {
    let note = read(format!("notes/{module}.md"));
    note.split_once("](").unwrap().1.split_once(".md").unwrap().0.into()
}

#[test]
fn cards_come_into_play_with_their_problem() {
    let learner = Learner::new();
    learner.kata("review --list").is(0, &["no cards", "kata start 174"]);
    learner.typing("review", "\n3\n").is(0, &["kata start 174"]).lacks(&["A knight"]);
    learner.kata("start 221").is(0, &[]);
    learner.kata("review --list").is(0, &["lc0221/state new", "Finish 221"]).lacks(&["lc0174/"]);

    let learner = Learner::new();
    learner.typing("review 64", "q\n").is(0, &["Saved 0 grades"]);
    learner.kata("review --list").is(0, &["lc0064/state new"]).lacks(&["lc0064/pattern"]);
}

#[test]
fn start_alone_takes_the_plans_next_problem_in_the_last_language() {
    let learner = Learner::new();
    learner.kata("start --python").is(0, &["174 Dungeon Game", "lc0174_dungeon_game.py"]);
    let plan = learner.kata("review --list --minutes 120");
    let next = &offered(&plan)[0];
    plan.is(0, &[&format!("kata start {next} --python")]);
    learner.kata("start").is(0, &[&format!("kata check {next}"), ".py"]).lacks(&["extra"]);
    learner.kata("review --list --minutes 5").lacks(&["kata start", "Done for today"]);
    learner.kata("start --rust").is(0, &["this one is extra", ".rs"]);
    learner.kata("start --rust --python").is(2, &["not both"]);
}

#[test]
fn minutes_and_focus_are_remembered_until_cleared() {
    let learner = Learner::new();
    learner.kata("review --list --minutes 30 --focus graphs").is(0, &[]);
    let plan = learner.kata("review --list");
    plan.is(0, &["Focus: Graphs", "of your 30 min"]).lacks(&["174"]);
    let module = crate::problems()
        .into_iter()
        .find(|module| module[2..6].trim_start_matches('0') == offered(&plan)[0]);
    assert_eq!(chapter_of(&module.unwrap()), "graphs");
    learner.kata("review --list --focus blind75").is(0, &["Focus: the Blind 75", "kata start 62"]);

    let log = learner.open("home/log.tsv");
    for (options, complaint) in [
        ("--minutes 0", "from 5 to 960"),
        ("--minutes 1h", "not `1h`"),
        ("--minutes 45 --focus cooking", "no chapter `cooking`"),
    ] {
        learner.kata(&format!("review {options}")).is(2, &[complaint]);
    }
    assert_eq!(learner.open("home/log.tsv"), log);
    learner
        .kata("review --list --minutes none --focus none")
        .is(0, &["174"])
        .lacks(&["Focus", "your"]);
}

#[test]
fn a_date_says_what_will_not_fit() {
    let learner = Learner::new();
    // No problem is planned at less than 15 minutes.
    let left_out = format!("Will not fit: {} problems", crate::problems().len());
    learner
        .kata("review --list --interview 2026-12-28 --minutes 10")
        .is(0, &["0 new problems", &left_out, "Chapters not reached: Grid DP"]);
    learner
        .kata("review --list --interview 2027-02-28 --minutes 240 --focus grid")
        .is(0, &["3 mocks", "Nothing is left out"]);
}

#[test]
fn done_for_today_waits_for_the_problems_too() {
    let learner = with_log("2026-12-24T07:00:00+08:00 check lc0064 - Wrong_Answer");
    learner
        .typing("review --minutes 25 --focus grid", &"\n3\n".repeat(50))
        .is(0, &["Left for today", "kata start"])
        .lacks(&["Done for today"]);
    let learner = with_log("2026-12-25T06:00:00+08:00 check lc0174 - Accepted");
    learner
        .typing("review --minutes 45", &"\n3\n".repeat(50))
        .is(0, &["Done for today", "More cards come due on 2026-12-26", "kata start"]);
}

#[test]
fn the_last_day_is_the_sheet_and_then_what_was_failed() {
    let mut learner = with_log(
        "2026-12-18T07:00:00+08:00 interview 2026-12-26
         2026-12-19T07:00:00+08:00 check lc0001 - Accepted
         2026-12-19T07:01:00+08:00 check lc0062 - Wrong_Answer
         2026-12-19T07:02:00+08:00 check lc0062 - Accepted
         2026-12-20T07:00:00+08:00 check lc0221 - Wrong_Answer
         2026-12-22T07:00:00+08:00 check lc0200 - Runtime_Error
         2026-12-24T07:00:00+08:00 check lc0064 - Wrong_Answer",
    );
    for day in [25, 26] {
        learner.now = morning(day);
        let short = learner.kata("review --list --minutes 40");
        short.is(0, &["To do: Read your sheet, 10 min: kata sheet Re-solve 221", "40 of your 40"]);
        short.is(0, &["on your sheet: 64 Minimum Path Sum, 62 Unique Paths."]);
        assert_eq!(offered(&short), ["221", "200"]);
        let long = learner.kata("review --list --minutes 960");
        assert_eq!(offered(&long), ["221", "200", "64", "62", "1"]);
    }
    learner.kata("start").is(0, &["221 Maximal Square"]);

    let learner = Learner::new();
    let plan = learner.kata("review --list --interview 2026-12-26");
    plan.is(0, &["kata sheet"]).lacks(&["kata start", "Will fit"]);
    learner.kata("start").is(2, &["no new problem on the last day", "kata sheet"]);
}

#[test]
fn three_weeks_at_an_hour_touch_every_chapter_and_leave_problems_for_mocks() {
    let (mut learner, modules) = (Learner::new(), crate::problems());
    learner.kata("review --list --interview 2027-01-15 --minutes 60").is(0, &["in 21 days"]);
    let grades = "\n3\n\n3\n\n2\n\n3\n\n4\n\n3\n\n1\n\n3\n".repeat(20);
    let (mut tries, mut mocks) = (0, 0);
    for day in 25..46 {
        learner.now = morning(day);
        let plan = learner.kata("review --list");
        let minutes = plan.text.replace('\n', " ");
        let minutes =
            minutes.split_once(" of your 60").map(|(before, _)| before.rsplit(' ').next().unwrap());
        assert!(
            minutes.is_none_or(|minutes| minutes.parse::<u32>().unwrap() <= 60),
            "{}",
            plan.text
        );
        assert!(plan.text.lines().all(|line| super::learner::width(line) <= 80), "{}", plan.text);
        learner.typing("review", &grades).is(0, &[]);
        if plan.says("kata mock") {
            let log = learner.open("home/log.tsv");
            learner.typing("mock", "\ng\n\n3\n\n").is(0, &["Summary"]);
            let problem = learner.open("home/log.tsv").rsplit('\t').nth(1).unwrap().to_string();
            mocks += usize::from(!log.contains(&problem));
        }
        for number in offered(&plan) {
            learner.kata(&format!("start {number}")).is(0, &[]);
            tries += 1;
            let verdict = if tries % 4 == 0 { "Wrong_Answer" } else { "Accepted" };
            let at = morning(day).replace("T07", "T08");
            let line = format!("{at}\tcheck\tlc{number:0>4}\t-\t{verdict}\n");
            learner.save("home/log.tsv", (learner.open("home/log.tsv") + &line).as_bytes());
        }
        learner.kata("review --list").lacks(&["Solve ", "Sit a mock"]);
    }
    let log = learner.open("home/log.tsv");
    let started = modules.iter().filter(|module| log.contains(&format!("start\t{}", &module[..6])));
    let chapters: HashSet<String> = started.map(|module| chapter_of(module)).collect();
    assert_eq!(chapters, modules.iter().map(|module| chapter_of(module)).collect());
    assert!(mocks >= 2, "only {mocks} mocks had an unseen problem");
}

#[test]
fn stats_hold_only_what_the_log_shows() {
    Learner::new()
        .kata("stats")
        .is(0, &["Grid DP ░░░░░░░░ 0/", "Next: Solve 174"])
        .lacks(&["%", "repeated"]);
    let learner = with_log(
        "2026-12-20T07:00:00+08:00 check lc0174 forward_dp Wrong_Answer
         2026-12-20T07:01:00+08:00 check lc0174 forward_dp,missing_clamp Wrong_Answer
         2026-12-20T07:02:00+08:00 check lc0174 - Accepted
         2026-12-20T07:03:00+08:00 check lc0062 - Compile_Error
         2026-12-20T07:04:00+08:00 check lc0062 - Accepted
         2026-12-20T07:05:00+08:00 check lc0063 - Runtime_Error
         2026-12-20T07:06:00+08:00 start lc0064 rs
         2026-12-21T07:00:00+08:00 grade lc0174/state 1
         2026-12-21T07:01:00+08:00 grade lc0174/state 3
         2026-12-22T07:00:00+08:00 grade lc0174/state 3
         2026-12-22T07:01:00+08:00 grade lc0062/state 2
         2026-12-22T07:02:00+08:00 grade lc0062/contrast 4",
    );
    let screen = learner.kata("stats");
    screen.is(
        0,
        &[
            "███░░░░░ 1/3 ██████░░ 75%",
            "Most repeated: forward_dp, in 2 checks of 174 Dungeon Game missing_clamp, in 1 check",
            "Weakest: kata show grid-dp",
        ],
    );
    assert!(screen.text.lines().any(|line| line.starts_with("Grid DP") && line.contains(" 2/")));
    assert!(
        screen.text.lines().count() <= 24
            && screen.text.lines().all(|line| super::learner::width(line) <= 80)
    );
}

#[test]
fn the_guides_forecast_is_the_real_one() {
    let guide = crate::files::read("notes/guide/planning.md");
    let (_, section) = guide.split_once("## What will fit").unwrap();
    let sample = section.split("```text").nth(1).unwrap().split("```").next().unwrap();
    Learner::new().kata("review --list --interview 2027-01-15 --minutes 60").is(0, &[sample]);
}
