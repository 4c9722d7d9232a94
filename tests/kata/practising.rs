//! `kata start`, and the names that a problem goes by.

use std::process::Command;

use super::learner::{Learner, rust_174, width};

#[test]
fn start_then_check_is_timed_and_comes_due_again() {
    let mut learner = Learner::new();
    let screen = learner.kata("start 174");
    screen.is(
        0,
        &[
            "A knight",
            "騎士",
            "state, base case, transition, return value",
            "home/lc0174_dungeon_game.rs",
        ],
    );
    screen.lacks(&["backward", "reverse", "DP"]);
    learner.save("home/lc0174_dungeon_game.rs", rust_174("println!(\"noise\");").as_bytes());
    learner.now = "2026-12-25T07:12:05+08:00".into();
    learner.kata("check 174").is(0, &["Accepted", "cases, 12 min 5 s since start"]).lacks(&[
        "Only the table",
        "input",
        "noise",
    ]);
    learner.kata("review --list").lacks(&["Re-solve"]);
    // FSRS gives a first "good" two days at 90%.
    learner.now = "2026-12-27T07:00:00+08:00".into();
    learner.kata("review --list").is(0, &["Re-solve 174 Dungeon Game from blank: kata start 174"]);
    learner.kata("list").is(0, &["hard Accepted", "re-solve"]);
}

#[test]
fn starting_again_overwrites_nothing() {
    let learner = Learner::new();
    learner.save("home/Cargo.toml", b"mine");
    for work in ["first", "second"] {
        learner.kata("start 174").is(0, &[]);
        learner.save("home/lc0174_dungeon_game.rs", work.as_bytes());
    }
    learner.kata("start 174 --python").is(0, &["Archived"]);
    assert_eq!(learner.open("home/archive/lc0174_dungeon_game/2026-12-25T070000.rs"), "first");
    assert_eq!(learner.open("home/archive/lc0174_dungeon_game/2026-12-25T070000-2.rs"), "second");
    assert_eq!(learner.open("home/Cargo.toml"), "mine");
    assert!(
        learner
            .open("home/lc0174_dungeon_game.py")
            .contains("def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:")
    );
    assert!(!learner.open("home/kata_editor.rs").contains("mod "));
}

#[test]
fn the_practice_folder_is_a_crate_for_the_editor() {
    let learner = Learner::new();
    learner.kata("start 210").is(0, &[]);
    learner.kata("start 221").is(0, &[]);
    let blank = learner.open("home/lc0210_course_schedule_ii.rs");
    assert!(blank.contains(
        "pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {"
    ));
    assert!(learner.open("home/kata_editor.rs").contains("mod lc0210_course_schedule_ii;"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--target-dir", "target"]).current_dir(learner.root.join("home"));
    learner.run(&mut cargo, "").is(0, &["Finished"]).lacks(&["warning"]);
}

#[test]
fn an_unwritable_folder_is_explained() {
    let learner = Learner::new();
    learner.save("home", b"a file, not a folder");
    learner.kata("start 174").is(2, &["home", "set KATA_HOME"]);
}

#[test]
#[cfg(unix)]
fn a_quoted_tilde_is_the_home_folder() {
    let learner = Learner::new();
    let mut command = learner.command("start 174");
    learner
        .run(command.env("HOME", learner.root.join("me")).env("KATA_HOME", "~/kp"), "")
        .is(0, &[]);
    assert!(learner.open("me/kp/log.tsv").contains("start"));
    assert!(!learner.root.join("~").exists());
}

#[test]
fn a_problem_has_many_names() {
    let learner = Learner::new();
    for name in [
        "174",
        "lc0174",
        "LC 174",
        "LC␣174",
        "dungeon-game",
        "lc0174_dungeon_game",
        "174.␣Dungeon␣Game",
        "１７４",
        "地下城遊戲",
        "https://leetcode.com/problems/dungeon-game/description/?envType=x",
    ] {
        learner.kata(&format!("show {name} state")).is(0, &["least health"]);
    }
    learner.kata("show count-square-submatrices-with-all-ones").is(0, &["1277."]);
    learner.kata("show unique-paths").is(0, &["62. Unique Paths"]);
    learner.kata("start dungon").is(2, &["did you mean 174 Dungeon Game?", "kata list"]);
    learner.kata("check unique").is(2, &["62 Unique Paths, or 63"]);
}

#[test]
fn only_a_likely_problem_is_suggested() {
    let learner = Learner::new();
    learner.kata("start 零錢").is(2, &["322 Coin Change, or 518"]);
    learner.kata("start 天氣很好").is(2, &["kata list"]).lacks(&["did you mean"]);
    learner.kata("start 9001").is(2, &["kata add FILE", "kata new 9001"]).lacks(&["did you mean"]);
    for (file, problem) in [("a/48a.py", "48"), ("two_sum.py", "1"), ("try2.py", "PROBLEM")] {
        learner.check("", file, "").is(2, &[&format!("as in: {problem} {file}")]);
    }
}

#[test]
fn an_error_breaks_between_words_and_keeps_its_command_whole() {
    let learner = Learner::new();
    for words in ["chekc", "list easy"] {
        let text = learner.kata(words).text;
        assert!(text.lines().all(|line| width(line) <= 80), "{text}");
    }
    assert!(learner.kata("chekc").text.contains("run: kata --help"));
    let path = "folder/".repeat(20);
    assert!(learner.kata(&format!("add {path}")).text.contains(&path));
}

#[test]
fn a_blank_is_judged_but_is_not_a_try() {
    let learner = Learner::new();
    for language in ["--rust", "--python"] {
        learner.kata(&format!("start 217 {language}")).is(0, &[]);
        learner.kata("check").is(1, &["still the blank", "not recorded"]).lacks(&["kata why"]);
    }
    assert!(!learner.open("home/log.tsv").contains("check"));
    learner.kata("stats").is(0, &[]).lacks(&["Weakest"]);
}
