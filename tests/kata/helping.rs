//! Hints and looks at the note, and what they do to a try.

use super::learner::{Learner, python_174};
use crate::files::read;

/// The English of a note's hints, without Markdown's marks.
fn hints(module: &str) -> Vec<String> {
    let note = read(format!("notes/{module}.md"));
    let section = note.split("\n## ").find(|section| section.starts_with("Hints")).unwrap();
    let items = section.lines().filter(|line| line.starts_with(['1', '2', '3']));
    items.map(|item| item[3..].split(" · ").next().unwrap().replace(['`', '*'], "")).collect()
}

#[test]
fn hints_come_one_at_a_time_and_begin_again_with_each_try() {
    let learner = Learner::new();
    let hints = hints("lc0174_dungeon_game");
    let [first, second, third] = [0, 1, 2].map(|at| hints[at].as_str());
    learner.kata("hint").is(2, &["no attempt has been started"]);
    learner.kata("start 174").is(0, &[]).lacks(&[first, second, third]);
    learner.kata("show 174 problem").is(0, &["A knight"]).lacks(&[first, "Technique", "DP"]);
    learner.kata("hint").is(0, &["Hint 1 of 3", first, "kata hint 174"]).lacks(&[second]);
    learner.kata("hint 174 --lang en").is(0, &[second]).lacks(&[first, third, "的"]);
    learner.kata("hint").is(0, &[third, "kata show 174"]);
    learner.kata("hint").is(0, &["No more hints", first, third]);
    assert_eq!(learner.open("home/log.tsv").matches("\thint\t").count(), 3);
    learner.kata("start 174").is(0, &[]);
    learner.kata("hint").is(0, &["Hint 1 of 3"]);
    learner.kata("hint dungon").is(2, &["did you mean 174"]);
}

#[test]
fn show_opens_on_the_review() {
    let screen = Learner::new().kata("show 174");
    let first_screen = screen.text.lines().take(24).collect::<String>();
    for label in ["Cue:", "Technique:", "Key step:", "Cost:", "Trap:"] {
        assert!(first_screen.contains(label), "{}", screen.text);
    }
}

/// Runs the commands, of which `night` moves to the next day, and then solves 174 at once.
fn is_a_first_try_after(commands: &[&str]) -> bool {
    let mut learner = Learner::new();
    let mut day = 20;
    for &command in commands {
        learner.now = format!("2026-12-{day}T07:00:00+08:00");
        if command == "night" {
            day += 1;
        } else {
            learner.typing(command, "\n3\nq\n").is(0, &[]);
        }
    }
    let accepted = format!("2026-12-{day}T08:00:00+08:00 check lc0174 - Accepted\n");
    learner.save("home/log.tsv", (learner.open("home/log.tsv") + &accepted).as_bytes());
    // A first "hard" lasts one day, and a first "good" two.
    learner.now = format!("2026-12-{}T07:00:00+08:00", day + 1);
    let is_first_try = learner.kata("stats").says("█ 1/1 ");
    assert_ne!(learner.kata("review --list").says("Re-solve 174"), is_first_try, "{commands:?}");
    is_first_try
}

#[test]
fn a_solve_with_help_is_no_first_try_and_comes_back_sooner() {
    for commands in [
        &["start 174", "hint"][..],
        &["start 174", "show 174"],
        &["start 174", "show 174 solution"],
        &["start 174", "show 174 hints"],
        &["start 174", "sheet"],
        &["start 174", "review 174"],
        &["start 174", "night", "show 174 review"],
        &["start 174", "hint", "start 174 --python"],
    ] {
        assert!(!is_a_first_try_after(commands), "{commands:?}");
    }
    for commands in [
        &["start 174"][..],
        &["show 174", "start 174"],
        &["start 174", "show 174 problem", "show 174 題目", "show 64", "hint 200"],
        &["start 174", "hint", "night", "start 174"],
    ] {
        assert!(is_a_first_try_after(commands), "{commands:?}");
    }
}

#[test]
fn reading_with_no_try_in_hand_writes_nothing() {
    let learner = Learner::new();
    for command in ["show 174", "sheet", "sheet 174"] {
        learner.kata(command).is(0, &[]);
    }
    assert!(!learner.root.join("home").exists());
}

#[test]
fn a_trace_or_a_fix_before_the_first_verdict_is_a_look() {
    for (words, is_look) in [("trace 174", true), ("why --fix", true), ("why", false)] {
        let learner = Learner::new();
        learner.kata("start 174 --python").is(0, &[]);
        let slipped = python_174("pass").replace("max(1,", "max(0,");
        learner.save("home/lc0174_dungeon_game.py", slipped.as_bytes());
        learner.kata(words);
        assert_eq!(learner.open("home/log.tsv").contains("look\tlc0174"), is_look, "{words}");
    }
}
