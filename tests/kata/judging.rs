//! What LeetCode takes is accepted, and errors point at the learner's own lines.

use super::learner::rust_of_the_note;
use super::learner::{Learner, python_174, rust_174};
use crate::files::has_python;

const ONE_CASE: &str = "174 --input [[-3,5],[1,-4]]";
const HARNESS_WORDS: &[&str] = &["kata_", "main.rs", "RUST_BACKTRACE", "Traceback"];

#[test]
fn rust_may_bring_its_own_crate_furniture() {
    let source =
        "// mine\n//! doc\n/*! doc */\n#![allow(\n  overflowing_literals\n)]\n#![deny(warnings)]\n"
            .to_string()
            + "struct Solution;\nfn main() { panic!() }\nfn byte() -> u8 { 256 }\n#[cfg(test)]\nmod tests { oops!(); }\n"
            + &rust_174("print!(\"\\x1b[2J{}\", crate::byte());").replace("pub fn", "fn");
    let screen = Learner::new().check(ONE_CASE, "own.txt", &source);
    screen
        .is(0, &["Accepted", "got 4", "It printed: \\u{1b}[2J0", "Only this one case"])
        .lacks(&["\x1b"]);
}

#[test]
fn a_compile_error_points_at_the_learners_line() {
    let learner = Learner::new();
    let source =
        "\n\n\n#![allow(\nunused)]\n".to_string() + &rust_174("let a: u8 = dungeon; b; c; d; e;");
    learner
        .check("174", "a.rs", &source)
        .is(1, &["Compile Error", "--> a.rs:8:", "… and 2 more"])
        .lacks(HARNESS_WORDS);
    let screen =
        learner.check(ONE_CASE, "b.rs", &rust_174("").replace("calculate_minimum_hp", "calculate"));
    screen
        .is(1, &["Compile Error", "pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32"])
        .lacks(HARNESS_WORDS);
}

#[test]
fn a_panic_is_shrunk_and_points_at_the_learners_line() {
    let first = "println!(\"{} wide\", dungeon[0].len()); [0; 100][dungeon[0].len()];";
    let screen = Learner::new().check("174", "a.rs", &rust_174(first));
    screen.is(
        1,
        &[
            "Runtime Error",
            "1×100, all 0",
            "index out of bounds",
            "at a.rs:3",
            "It printed: 100 wide Full input: home/inputs/",
        ],
    );
    screen.lacks(HARNESS_WORDS);
}

#[test]
fn overflow_that_wraps_to_the_right_answer_is_accepted_with_a_warning() {
    let screen = Learner::new().check(
        ONE_CASE,
        "a.rs",
        &rust_174("let _: i32 = [i32::MAX, dungeon[0][1]].iter().sum();"),
    );
    screen.is(0, &["Accepted", "Warning: integer overflow", "right only because", "at a.rs:3"]);
}

#[test]
fn python_errors_point_at_the_learners_line() {
    if has_python() {
        let learner = Learner::new();
        for (first, parts) in [
            ("x = = 1", &["Compile Error", "SyntaxError", "at a.py:3 x = = 1"][..]),
            ("dungeon[9]", &["Runtime Error", "IndexError", "at a.py:3"]),
            ("return None", &["Wrong Answer", "got None"]),
            ("return 4.0", &["Wrong Answer", "got 4.0"]),
            ("return '4'", &["Wrong Answer", "got '4'"]),
        ] {
            learner.check(ONE_CASE, "a.py", &python_174(first)).is(1, parts).lacks(HARNESS_WORDS);
        }
        learner.check(ONE_CASE, "a.py", "x = 1").is(
            1,
            &["Compile Error", "def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:"],
        );
    }
}

#[test]
fn python_has_implicit_imports_and_deep_recursion() {
    if has_python() {
        let first = "sys.setrecursionlimit(99); f = cache(lambda n: n and f(n - 1)); f(20000); \
            assert pow(2, 3, 5) == 3 and bisect.bisect_left and heappush and Counter('a') and ascii_lowercase; \
            print(*range(1, 10), sep='\\n')";
        Learner::new()
            .check(ONE_CASE, "a.py", &python_174(first))
            .is(0, &["Accepted", "ending with: 5 6 7 8 9"]);
    }
}

#[test]
fn files_as_people_save_them_get_the_same_verdict() {
    if !has_python() {
        return;
    }
    let learner = Learner::new();
    let source = python_174("# 由終點往回填");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for saved in [
        format!(
            "\u{FEFF}{}",
            source.replace('\n', "\r\n").replace(' ', "\u{A0}").replace(':', ":\u{200B}")
        )
        .into_bytes(),
        utf16(&format!("\u{FEFF}{source}"), u16::to_le_bytes),
        utf16(
            &format!("\u{FEFF}{}", source.replace("        need = ", "\t\tneed = ")),
            u16::to_be_bytes,
        ),
    ] {
        learner.save("我的 練習/第一次.txt", &saved);
        learner.kata(&format!("check {ONE_CASE} 我的␣練習/第一次.txt")).is(0, &["Accepted"]);
    }
}

#[test]
fn set_up_errors_exit_2_and_name_the_next_step() {
    let learner = Learner::new();
    learner.save("big5.py", b"# \xB0\xCA\xBA\x41\n");
    learner.kata("check 174 big5.py").is(2, &["save it as UTF-8"]);
    learner.check("174", "huge.rs", &" ".repeat((1 << 20) + 1)).is(2, &["huge.rs is over 1 MiB"]);
    learner.check("174", "a.java", "class Solution {}").is(2, &["neither Rust nor Python"]);
    learner.kata("check 174 missing.rs").is(2, &["cannot open missing.rs"]);
    learner.kata("check 174").is(2, &["no attempt for 174 yet; run: kata start 174"]);
    learner.kata("check 174 --time-limit 0").is(2, &["--time-limit is seconds"]);
    for (file, program) in [("a.rs", "rustc"), ("a.py", "python3")] {
        learner.save(file, b"");
        let command = || learner.command(&format!("check {ONE_CASE} {file}"));
        learner.run(command().env("PATH", ""), "").is(2, &["cannot run", program, "install"]);
        learner.run(command().env("TMPDIR", file), "").is(2, &["set TMPDIR"]);
    }
    assert_eq!(learner.temporary_files(), 0);
}

#[test]
fn strings_and_characters_reach_a_rust_attempt() {
    let learner = Learner::new();
    for (words, folder) in [
        (r#"1143 --input "abcde","ace""#, "lc1143_longest_common_subsequence"),
        ("221 --input [[0,1,1],[1,1,1]]", "lc0221_maximal_square"),
    ] {
        learner.check(words, "a.rs", &rust_of_the_note(folder)).is(0, &["Accepted"]);
    }
}

#[test]
fn two_checks_at_once_do_not_collide() {
    let learner = Learner::new();
    std::thread::scope(|scope| {
        scope.spawn(|| learner.check(ONE_CASE, "a.rs", &rust_174("")).is(0, &["got 4"]).code);
        learner.check(ONE_CASE, "b.rs", &rust_174("return 9;")).is(1, &["got 9"]);
    });
    assert_eq!(learner.temporary_files(), 0);
}

#[test]
fn hints_that_quote_the_harness_are_cut() {
    let screen = Learner::new().check(
        ONE_CASE,
        "a.rs",
        &rust_174("HashMap::new(); Self::helper(); let _: u8 = \"\";"),
    );
    screen.is(
        1,
        &[
            "`HashMap` | help: add at the top: use std::collections::HashMap;",
            "not found in `Solution`",
            "expected `u8`",
        ],
    );
    screen.lacks(HARNESS_WORDS).lacks(&["consider importing", "more"]);
}

#[test]
fn a_crash_gets_no_false_overflow_warning_or_line() {
    let learner = Learner::new();
    let screen = learner.check(ONE_CASE, "a.rs", &rust_174("let _ = 1 / (dungeon[1][0] - 1);"));
    screen.is(1, &["attempt to divide by zero"]).lacks(&["overflow"]);
    if has_python() {
        let source = python_174("pass").replace("self, ", "");
        learner.check(ONE_CASE, "a.py", &source).is(1, &["TypeError"]).lacks(&["at a.py"]);
    }
}

#[test]
fn every_legal_input_of_62_is_run_once() {
    // 1,773 pairs are legal, and the table has one of them twice.
    let solution = rust_of_the_note("lc0062_unique_paths");
    Learner::new().check("62", "a.rs", &solution).is(0, &["Passed 1774 cases."]);
}
