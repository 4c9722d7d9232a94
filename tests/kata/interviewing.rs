//! The remarks that follow Accepted. The attempts in `tests/interview/` are model-written and
//! model-labelled. A name is `problem__label__how`, and the label is the kind of remark, or `fine`.

use super::learner::Learner;
use super::reviewing::with_log;
use crate::files::{has_python, names_in, read};

const PLUS: &str = "impl Solution {\n pub fn get_sum(a: i32, b: i32) -> i32 {\n a + b } }";
const CARRY: &str = "impl Solution { pub fn get_sum(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { Self::get_sum(a ^ b, (a & b) << 1) } } }";
const QUESTION: &str = "Line 3 uses `+`. Can you do it without adding or subtracting?";
const CHINESE_QUESTION: &str = "第 3 行用了 `+`。可以不用加法和減法嗎？";

/// The last field of each remark in the log.
fn concerns(learner: &Learner) -> Vec<String> {
    let log = learner.open("home/log.tsv");
    let remarks = log.lines().filter(|line| line.contains("\tremark\t"));
    remarks.map(|line| line.rsplit('\t').next().unwrap().to_string()).collect()
}

fn gets_its_remark(name: &str) {
    let learner = Learner::new();
    let screen = learner.on_sample("check", "interview", name);
    screen.is(0, &["Accepted"]);
    let expected: &[&str] = match name.split("__").nth(1).unwrap() {
        "fine" => &[],
        "growth" => &["time"],
        label => &[label],
    };
    let found = concerns(&learner);
    assert_eq!(found, expected, "{name}:\n{}", screen.text);
    let printed = screen.text.lines().filter(|line| line.starts_with("Interviewer: ")).count();
    assert_eq!(printed, expected.len(), "{name}:\n{}", screen.text);
}

/// Goes on after a failure, so that one run shows them all.
fn all_get_their_remarks(extension: &str) {
    let mut names = names_in("tests/interview");
    names.retain(|name| name.ends_with(extension));
    assert!(names.len() > 15);
    names.retain(|name| std::panic::catch_unwind(|| gets_its_remark(name)).is_err());
    assert!(names.is_empty(), "{names:?}");
}

#[test]
fn every_rust_attempt_gets_the_remark_of_its_label() {
    all_get_their_remarks(".rs");
}

#[test]
fn every_python_attempt_gets_the_remark_of_its_label() {
    if has_python() {
        all_get_their_remarks(".py");
    }
}

/// Which of the two it gets depends on the speed of the machine.
#[test]
fn code_that_barely_gets_through_each_large_case_is_not_plainly_accepted() {
    if has_python() {
        let sample = "lc0238__wrong__slow_list_rebuilt_each_step.py";
        let screen = Learner::new().on_sample("check", "faults", sample);
        assert!(screen.says("Time Limit Exceeded") || screen.says("in O(n)?"), "{}", screen.text);
    }
}

#[test]
fn a_remark_is_in_the_learners_language_and_points_to_help() {
    let learner = Learner::new();
    learner
        .check("371", "a.rs", PLUS)
        .is(0, &[QUESTION, CHINESE_QUESTION, "kata hint 371", "kata show 371"]);
    learner.check("371 --lang en", "a.rs", PLUS).is(0, &[QUESTION]).lacks(&[CHINESE_QUESTION]);
    learner
        .check("371 --lang zh", "a.rs", PLUS)
        .is(0, &[&format!("Interviewer: {CHINESE_QUESTION}")])
        .lacks(&[QUESTION]);
    learner.check("371 --input 1,2", "a.rs", PLUS).is(0, &[]).lacks(&["Interviewer"]);
}

#[test]
fn a_remark_stays_on_the_sheet_until_an_accepted_check_has_none() {
    let learner = Learner::new();
    learner.check("371", "a.rs", PLUS);
    learner.kata("sheet --lang zh").is(0, &[CHINESE_QUESTION]).lacks(&[QUESTION]);
    learner.check("371", "a.rs", &PLUS.replace("a + b", "a")).is(1, &[]).lacks(&["Interviewer"]);
    learner.kata("sheet").is(0, &[QUESTION]);
    learner.check("371", "a.rs", CARRY).is(0, &["Accepted"]).lacks(&["Interviewer"]);
    learner.kata("sheet").is(0, &["371"]).lacks(&[QUESTION]);
}

#[test]
fn a_note_that_goes_on_to_the_better_solution_gets_no_remark() {
    if has_python() {
        let plain = read("tests/interview/lc0371__means__plus.py");
        let note = format!("# 371\n\n```python\n{plain}```\n\n```rust\n{CARRY}\n```\n");
        Learner::new().check("371", "a.md", &note).is(0, &["Accepted"]).lacks(&["Interviewer"]);
    }
}

#[test]
fn a_mock_asks_the_remark_as_its_follow_up() {
    let mut log = String::new();
    for module in crate::problems().iter().filter(|module| !module.starts_with("lc0371")) {
        log += &format!("2026-12-24T07:00:00+08:00 check {} - Accepted\n", &module[..6]);
    }
    let learner = with_log(&log);
    learner.typing("mock --rust", "\nq\n").is(0, &["Mock interview · 371"]);
    learner.save("home/lc0371_sum_of_two_integers.rs", PLUS.as_bytes());
    let screen = learner.typing("mock", "\n\n2\n\n");
    let (_, follow_up) = screen.text.split_once("A follow-up").expect(&screen.text);
    assert!(follow_up.contains("without adding or subtracting"), "{}", screen.text);
    assert!(follow_up.contains("O(1)"), "{}", screen.text);
}

#[test]
fn a_list_that_is_left_interleaved_with_its_copy_gets_a_remark() {
    if has_python() {
        let restored = read("tests/attempts/lc0138__right__interleaves.py");
        let changed = restored
            .replace("cur = head\n        while cur.next:", "cur = first\n        while cur.next:");
        let learner = Learner::new();
        learner.check("138", "a.py", &restored).is(0, &["Accepted"]).lacks(&["Interviewer"]);
        learner.check("138", "a.py", &changed).is(0, &["Accepted", "Line 16 changes the input"]);
    }
}
