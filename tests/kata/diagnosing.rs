//! What a wrong answer is told: the smallest input, then a mistake or an observation.

use super::learner::rust_of_the_note;
use super::learner::{Learner, python_174, rust_174};
use crate::files::{has_python, read};

#[test]
fn the_readme_shows_a_real_diagnosis() {
    let readme = read("README.md");
    let (_, block) = readme.split_once("```text\n").unwrap();
    let (shown, _) = block.split_once("\nTo get the shipped solution back").unwrap();
    let learner = Learner::new();
    let variant = read("problems/lc0174_dungeon_game/mistakes.rs");
    let caller =
        "impl Solution { pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 { max_of_next(d) } }";
    learner.save("wrong.rs", (variant + caller).as_bytes());
    let screen = learner.kata("check 174 wrong.rs");
    assert!(screen.is(1, &[]).text.starts_with(shown), "{}", screen.text);
    learner.kata("review --list").is(0, &["lc0174/mistake/max_of_next diagnosed in a check"]);
}

#[test]
fn state_kept_between_calls_is_called_a_leak() {
    let first = "static mut ROWS: usize = 0; let rows = dungeon.len(); if unsafe { std::ptr::replace(&raw mut ROWS, rows) } > rows { return 0; }";
    let screen = Learner::new().check("174", "a.rs", &rust_174(first));
    screen
        .is(1, &["Wrong Answer", "state leaks between calls", "fails after [["])
        .lacks(&["Likely", "trace"]);
}

#[test]
fn a_large_failure_is_shrunk_saved_and_described() {
    let learner = Learner::new();
    let screen = learner.check("174", "a.rs", &rust_174("if dungeon.len() >= 70 { return 0; }"));
    screen
        .is(1, &["70×1, all 0", "expected 1 got 0", "Right on every small input", "too low"])
        .lacks(&["Likely"]);
    let next = screen.text.split("or: kata ").nth(1).unwrap();
    learner.kata(next).is(0, &["of 70×1", "Start with 1"]);
    assert!(screen.text.lines().count() <= 24, "{}", screen.text);
}

#[test]
fn every_shape_of_input_shrinks_to_its_least_form() {
    let learner = Learner::new();
    for (module, condition, least) in [
        (
            "lc0064_minimum_path_sum",
            "grid.len().min(grid[0].len()) > 29 && grid[0][0] > 0",
            "30×30, all 1",
        ),
        (
            "lc1143_longest_common_subsequence",
            "text1.as_str() >= \"q\"",
            r#"text1 = "q", text2 = "a""#,
        ),
        (
            "lc0210_course_schedule_ii",
            "prerequisites.iter().filter(|pair| pair[0] == prerequisites[0][0]).count() > 6",
            // Seven prerequisites of one course need eight courses, however they are numbered.
            "numCourses = 8 prerequisites",
        ),
        ("lc0120_triangle", "triangle.len() > 20", "triangle = 21 rows, all 0"),
        ("lc0931_minimum_falling_path_sum", "matrix.len() > 20", "matrix = 21×21, all 0"),
        ("lc0221_maximal_square", "matrix[0].len() > 20", r#"matrix = 1×21, all "0""#),
        (
            "lc1143_longest_common_subsequence",
            "text2.len() > 20",
            r#"text1 = "a", text2 = "aaaaaaaaaaaaaaaaaaaaa""#,
        ),
        ("lc0210_course_schedule_ii", "num_courses > 20", "numCourses = 21, prerequisites = []"),
        (
            "lc0210_course_schedule_ii",
            "prerequisites.len() > 100 || prerequisites.iter().any(|pair| pair[0] > 6)",
            "numCourses = 8, prerequisites = [[7,0]]",
        ),
    ] {
        let solution = rust_of_the_note(module);
        let (head, body) = solution.split_at(
            solution
                .find(
                    "{
        ",
                )
                .unwrap()
                + 1,
        );
        let source = format!("{head} assert!(!({condition})); {body}");
        learner.check(module, "a.rs", &source).is(1, &["Runtime Error", least]);
    }
}

#[test]
fn a_slow_leak_and_a_fluke_are_told_apart() {
    if has_python() {
        let learner = Learner::new();
        let counter = "Solution.calls = getattr(Solution, 'calls', 0) + 1\n        if Solution.calls == 50: return 0";
        learner
            .check("174", "a.py", &python_174(counter))
            .is(1, &["state leaks", "after the 49 cases before it"]);
        // The judge's folder lasts for the whole check, so this fails only in its first process.
        let once = "import os\n        if not os.path.exists('seen'): open('seen', 'w'); return 0";
        learner
            .check("174", "a.py", &python_174(once))
            .is(1, &["changes from run to run"])
            .lacks(&["leaks"]);
    }
}

#[test]
fn a_near_match_is_not_a_match() {
    let learner = Learner::new();
    // Wrong on exactly the inputs where `side_for_area` is, with other answers.
    let cubed =
        rust_of_the_note("lc0221_maximal_square").replace("best * best", "best * best * best");
    learner.check("221", "a.rs", &cubed).is(1, &["got 8", "no known mistake"]).lacks(&["Likely"]);
    // Like `missing_clamp` for as long as it ran, which was not long enough.
    let crashing = rust_174("assert!(dungeon.len() < 2);").replace(".max(1)", "");
    learner.check("174", "a.rs", &crashing).is(1, &["Wrong Answer"]).lacks(&["Likely"]);
}
