//! `kata mock`

use super::hearing::START;
use super::learner::{Learner, python_174};
use super::reviewing::with_log;

const ATTEMPT: &str = "home/lc0174_dungeon_game.py";

/// Every other problem has been solved, and 174 has this history.
fn all_solved_but_174(events: &str) -> Learner {
    let others = crate::problems().into_iter().filter(|module| !module.starts_with("lc0174"));
    let solved = others
        .map(|module| format!("2026-12-24T07:00:00+08:00 check {} - Accepted\n", &module[..6]));
    with_log(&(solved.collect::<String>() + events))
}

#[test]
fn a_mock_hides_the_pattern_is_timed_and_resumes_at_each_step() {
    let mut learner = all_solved_but_174("");
    let spoilers = ["DP", "backward", "Transition"];
    learner
        .typing("mock --python", "q\n")
        .is(
            0,
            &[
                "Mock interview · 174",
                "A knight",
                "time and space complexity",
                "Resume it: kata mock",
            ],
        )
        .lacks(&spoilers);
    assert!(!learner.open(ATTEMPT).contains("State"));
    learner.kata("review --list").is(0, &["Resume the mock"]).lacks(&["lc0174/"]);
    learner.typing("mock", "\nq\n").is(0, &[ATTEMPT, "[0:00 of 35 min]"]).lacks(&spoilers);

    learner.now = "2026-12-25T07:10:05+08:00".into();
    learner.save(ATTEMPT, python_174("return 1").as_bytes());
    learner
        .typing("mock", "\n")
        .is(0, &["[10:05 of 35 min]", "Wrong Answer"])
        .lacks(&["say aloud"]);
    learner.now = "2026-12-25T07:12:30+08:00".into();
    learner.save(ATTEMPT, python_174("pass").as_bytes());
    learner
        .typing("mock", "\n\n2\nq\n")
        .is(0, &["Accepted", "Explain your solution", "A follow-up"]);

    learner.now = "2026-12-25T09:00:00+08:00".into();
    let screen = learner.typing("mock", "\n");
    screen.lacks(&["Explain your solution"]).is(
        0,
        &[
            "Accepted, after 2 checks",
            "12 min 30 s; aim for 35",
            "Explanation hard",
            "reverse grid DP",
            "O(m·n)",
        ],
    );
    assert!(screen.text.split_once("Summary").unwrap().1.lines().count() <= 20);
    learner.kata("review --list").lacks(&["Resume"]);
}

#[test]
fn with_nothing_unseen_it_takes_the_weakest_and_keeps_the_old_attempt() {
    let learner = all_solved_but_174("2026-12-24T07:00:00+08:00 check lc0174 - Wrong_Answer");
    learner.save(ATTEMPT, b"mine");
    learner
        .typing("mock", "\ng\n\n1\n\n")
        .is(0, &["174 Dungeon Game", "Archived", "Result not judged", "Explanation again"]);
    assert_eq!(learner.open("home/archive/lc0174_dungeon_game/2026-12-25T070000.py"), "mine");
}

#[test]
fn a_check_outside_the_mock_counts_and_a_mock_can_be_closed() {
    let learner = all_solved_but_174("");
    learner.kata("mock --end").is(2, &["no mock interview is open"]);
    learner.typing("mock --python", "\n").is(0, &["still open"]);
    learner.save(ATTEMPT, python_174("pass").as_bytes());
    learner.kata("check 174").is(0, &[]);
    learner.kata("mock").is(0, &["Explain your solution"]).lacks(&["Enter judges"]);
    learner.kata("mock --end").is(0, &["Accepted, after 1 check", "not given"]);
}

#[test]
fn the_language_can_change_until_the_coding_is_over() {
    let learner = all_solved_but_174("");
    learner.typing("mock --rust", "\nq\n").is(0, &["lc0174_dungeon_game.rs"]);
    learner.typing("mock --python", "q\n").is(0, &["Archived", ATTEMPT]);
    learner.save(ATTEMPT, python_174("pass").as_bytes());
    learner.typing("mock --python", "\nq\n").is(0, &["Accepted"]).lacks(&["Archived"]);
    learner.typing("mock --rust", "q\n").is(0, &["the language stays"]).lacks(&["Archived"]);
}

#[test]
fn a_verdict_in_a_mock_leads_only_back_to_the_mock() {
    let (learner, hints) = (all_solved_but_174(""), ["kata why", "kata trace", "kata review"]);
    learner.typing("mock --python", "\nq\n").is(0, &[]);
    learner.save(ATTEMPT, python_174("return 1").as_bytes());
    learner.typing("mock", "\nq\n").is(0, &["Wrong Answer"]).lacks(&hints);
    learner.kata("check").is(1, &["Resume the mock: kata mock"]).lacks(&hints);
    learner.save(ATTEMPT, python_174("pass").as_bytes());
    learner.typing("mock", "\nq\n").is(0, &["Accepted"]).lacks(&hints);
    learner.kata("mock --end").is(0, &[]);
    learner.kata("check").is(0, &["kata review 174"]);
}

#[test]
fn a_mistake_is_named_only_in_the_summary() {
    let learner = all_solved_but_174("");
    let cause = ["Likely mistake: missing_clamp", "He needs at least 1 health in every room"];
    learner.typing("mock --python", "\nq\n").is(0, &[]);
    let unclamped = python_174("pass").replace("max(1, min", "(min");
    learner.save(ATTEMPT, unclamped.as_bytes());
    learner.typing("mock", "\nq\n").is(0, &["Wrong Answer", "expected"]).lacks(&cause);
    for words in ["check", "check --no-log", "stats", "sheet", "list", "review --list"] {
        learner.kata(words).lacks(&cause).lacks(&["missing_clamp", "reverse grid DP"]);
    }
    learner.save(ATTEMPT, python_174("pass").as_bytes());
    learner
        .typing("mock", &format!("\n{START}\n\n\n\n"))
        .is(0, &["Heard 2 of 4", "Help none", "Explanation hard; heard 2 of 4"])
        .is(0, &cause);
}

#[test]
fn a_python_slip_waits_for_the_summary_too() {
    let learner = all_solved_but_174("");
    learner.typing("mock --python", "\nq\n").is(0, &[]);
    let aliased = "class Solution:
    def calculateMinimumHP(self, rooms):
        m, n = len(rooms), len(rooms[0])
        need = [[inf] * (n + 1)] * (m + 1)
        for r in reversed(range(m)):
            for c in reversed(range(n)):
                need[r][c] = -rooms[r][c]
                need[r][c] += 1 if (r, c) == (m - 1, n - 1) else min(need[r + 1][c], need[r][c + 1])
                need[r][c] = max(1, need[r][c])
        return need[0][0]
";
    learner.save(ATTEMPT, aliased.as_bytes());
    learner.kata("check").is(1, &[]).lacks(&["aliased_rows"]);
    learner.kata("mock --end").is(0, &["Python slip: aliased_rows", "Build each row afresh"]);
}

#[test]
fn any_help_in_a_mock_is_in_its_summary_even_after_a_verdict() {
    for (words, help) in [
        ("hint", "Help 1 hint"),
        ("why", "Help a look"),
        ("trace 174", "Help a look"),
        ("show 174", "Help a look"),
        ("sheet 174 --output sheet.md", "Help a look"),
        ("start 174", "Help a look"),
        ("review 174", "Help a look"),
        ("show 174 problem", "Help none"),
    ] {
        let learner = all_solved_but_174(
            "2026-12-25T06:00:00+08:00 mock lc0174 begun\n\
             2026-12-25T06:00:00+08:00 start lc0174 py\n\
             2026-12-25T06:10:00+08:00 check lc0174 - Wrong_Answer",
        );
        learner.save(ATTEMPT, python_174("return 1").as_bytes());
        learner.kata(words);
        learner.kata("mock --end").is(0, &[help]);
    }
}
