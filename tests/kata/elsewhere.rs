//! `kata log`

use super::learner::Learner;
use super::reviewing::morning;

#[test]
fn a_try_on_any_problem_is_planned_counted_and_on_the_sheet() {
    let mut learner = Learner::new();
    learner.kata("log 2187 failed").is(0, &["LeetCode 2187", "again on 2026-12-26"]);
    learner.kata("review --list").lacks(&["2187"]);
    learner.kata("sheet 2187").is(0, &["LeetCode 2187", "failed last time"]);
    learner.kata("stats").is(0, &["Other problems ░░░░░░░░ 0/1"]);
    learner.kata("show 2187").is(2, &["kata note 2187"]);

    learner.now = morning(26);
    learner
        .kata("review --list")
        .is(0, &["Re-solve LeetCode 2187 on leetcode.com, then: kata log 2187 solved"]);
    learner.kata("log 2187 solved").is(0, &[]);
    learner.kata("review --list").lacks(&["2187"]);
    learner.kata("stats").is(0, &["Other problems ████████ 1/1"]);
    learner.kata("list").is(0, &["Logged: solved"]);
}

#[test]
fn such_re_solves_keep_to_the_days_minutes_and_start_passes_over_them() {
    let mut learner = Learner::new();
    for number in 3001..3005 {
        learner.kata(&format!("log {number} failed")).is(0, &[]);
    }
    learner.now = morning(26);
    // One new problem of 35 minutes leaves room for one re-solve of 15.
    let plan = learner.kata("review --list --minutes 54");
    plan.is(0, &["No room today for 3 re-solves"]);
    assert_eq!(plan.text.matches("on leetcode.com").count(), 1);
    learner.kata("start").is(0, &["The clock is running"]);
    learner.kata("start").is(0, &["The plan has LeetCode 3001", "The clock is running"]);
}

#[test]
fn a_carried_problem_comes_back_to_be_started_here() {
    let mut learner = Learner::new();
    learner.kata("log dungeon-game HARD").is(0, &["174 Dungeon Game as hard"]);
    learner.now = morning(27);
    learner.kata("review --list").is(0, &["from blank: kata start 174"]);
}

#[test]
fn a_slip_is_taken_back() {
    let learner = Learner::new();
    let untouched = learner.kata("stats").text;
    learner.kata("log 2187 solved").is(0, &[]);
    learner.kata("log 2187 failed").is(0, &[]);
    learner.kata("log 174 hard").is(0, &[]);
    learner.kata("log 2187 undo").is(0, &["LeetCode 2187, failed"]);
    learner.kata("log undo").is(0, &["174 Dungeon Game, hard"]);
    learner.kata("log undo").is(0, &["LeetCode 2187, solved"]);
    learner.kata("log undo").is(2, &["none to take back"]);
    assert_eq!(learner.kata("stats").text, untouched);
}

#[test]
fn a_bad_word_records_nothing() {
    let learner = Learner::new();
    for words in
        ["", "2187", "2187 easy", "solved", "0 solved", "-5 hard", "1.5 hard", "21 87 hard"]
    {
        learner.kata(&format!("log {words}")).is(2, &[]);
    }
    learner.kata("log https://leetcode.com/problems/no-such/ solved").is(2, &["give its number"]);
    assert!(!learner.root.join("home").exists());
}
