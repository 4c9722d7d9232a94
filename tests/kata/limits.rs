//! Attempts that never answer get the right verdict, and leave nothing behind.

use super::learner::{Learner, eventually, python_174, rust_174};
use crate::files::has_python;

/// `options` shortens the wait where only the time limit can end the run.
#[track_caller]
fn ends_as(file: &str, first: &str, options: &str, parts: &[&str]) {
    if file.ends_with(".py") && !has_python() {
        return;
    }
    let learner = Learner::new();
    let source = if file.ends_with(".py") { python_174(first) } else { rust_174(first) };
    let screen = learner.check(&format!("174 {options}"), file, &source);
    screen.is(1, parts).lacks(&["kata_", "memory allocation"]);
    assert!(screen.text.lines().count() <= 24, "{}", screen.text);
    assert_eq!(learner.temporary_files(), 0);
}

#[test]
fn an_endless_loop_runs_out_of_time() {
    ends_as(
        "a.rs",
        "println!(\"in\"); loop {}",
        "--time-limit 0.2",
        &["Time Limit Exceeded", "within 0.2 s", "It printed: in"],
    );
}

#[test]
fn a_flood_of_short_lines_is_too_much_output() {
    ends_as("a.py", "while True: print('x' * 200)", "--time-limit 0.3", &["Output Limit Exceeded"]);
}

#[test]
fn an_early_exit_is_not_an_answer() {
    ends_as(
        "a.py",
        "print(1); sys.exit(0)",
        "",
        &["Runtime Error", "without returning", "at a.py:3"],
    );
}

#[test]
fn every_limit_holds_in_rust() {
    let patient = "--time-limit 30";
    let recursion = "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) } f(0);";
    ends_as("a.rs", recursion, patient, &["Runtime Error", "stack overflow"]);
    let hog =
        "let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]); std::hint::black_box(&all); }";
    ends_as("a.rs", "std::hint::black_box(vec![1u8; 513 << 20]);", "", &["Memory Limit Exceeded"]);
    // The largest case is the first after the small ones.
    ends_as(
        "a.rs",
        "while dungeon.len() > 6 {}",
        "--time-limit 0.5",
        &["Time Limit Exceeded", "200×200"],
    );
    ends_as("a.rs", hog, patient, &["Memory Limit Exceeded"]);
    ends_as("a.rs", "loop { print!(\"{:9999}\", 1) }", patient, &["Output Limit Exceeded"]);
    ends_as("a.rs", "std::process::exit(0);", "", &["Runtime Error", "without returning"]);
    ends_as(
        "a.rs",
        "std::io::stdin().lines().next().unwrap();",
        "",
        &["Runtime Error", "at a.rs:3"],
    );
}

#[test]
fn every_limit_holds_in_python() {
    ends_as("a.py", "while True: pass", "--time-limit 0.2", &["Time Limit Exceeded"]);
    ends_as(
        "a.py",
        "self.calculateMinimumHP(dungeon)",
        "",
        &["Runtime Error", "RecursionError", "at a.py:3"],
    );
    ends_as("a.py", "return 'x' * 10**7", "", &["Wrong Answer", "xxx…"]);
    ends_as("a.py", "input()", "", &["Runtime Error", "EOFError"]);
    ends_as("a.py", "__import__('os')._exit(0)", "", &["Runtime Error", "without returning"]);
    if cfg!(target_os = "linux") {
        ends_as("a.py", "[[0] * 10**6 for _ in count()]", "", &["Memory Limit Exceeded"]);
    }
}

#[test]
fn the_limits_are_for_one_case_and_not_for_all_together() {
    let first = "if dungeon.len() == 200 { std::mem::forget(std::hint::black_box(vec![1u8; 200 << 20])); \
        println!(\"{}\", \"x\".repeat(20 << 20)); std::thread::sleep(std::time::Duration::from_millis(400)); }";
    Learner::new().check("174", "a.rs", &rust_174(first)).is(0, &["Accepted"]);
}

#[test]
fn much_printing_is_accepted_with_a_warning() {
    let learner = Learner::new();
    let said = ["Accepted", "Warning: a print in a loop", "6 MiB on one case"];
    // A million lines of seven bytes each.
    let rust = rust_174("for line in 0..1_000_000 { println!(\"{line:06}\"); }");
    learner.check("174 --input [[0]]", "a.rs", &rust).is(0, &said).is(0, &["999998 999999"]);
    if has_python() {
        let python = python_174("for line in range(1_000_000): print(f'{line:06}')");
        learner.check("174 --input [[0]]", "a.py", &python).is(0, &said);
    }
}

#[test]
fn the_last_of_many_prints_is_shown_before_a_panic() {
    let first =
        "for line in 0..50_000 { eprintln!(\"{line}\"); } println!(); print!(\"end\"); panic!();";
    ends_as("a.rs", first, "--input [[0]]", &["Runtime Error", "at a.rs:3", "49998 49999 end"]);
}

#[test]
fn a_print_in_a_literal_is_only_text() {
    let first = r#"let text = "print!("; std::println!("{text} {}", text.len(),); return 9;"#;
    ends_as("a.rs", first, "--input [[0]]", &["Wrong Answer", "It printed: print!( 7"]);
}

#[test]
fn a_wrong_print_is_an_error_in_the_learners_line() {
    ends_as(
        "a.rs",
        "println!(\"{}\", dungeon);",
        "",
        &["Compile Error", "a.rs:3", "cannot be formatted"],
    );
    ends_as("a.rs", "println!(dungeon);", "", &["Compile Error", "a.rs:3", "string literal"]);
}

#[test]
fn printing_just_past_the_limit_is_too_much_output() {
    let first = "print!(\"{}\", \"x\".repeat(65 << 20));";
    ends_as("a.rs", first, "--input [[0]] --time-limit 30", &["Output Limit Exceeded"]);
}

#[test]
fn one_huge_answer_is_not_blamed_on_a_print() {
    let source =
        "impl Solution { pub fn count_bits(_: i32) -> Vec<i32> { vec![i32::MIN; 3 << 20] } }";
    Learner::new()
        .check("338 --input 1", "a.rs", source)
        .is(1, &["Output Limit Exceeded", "answer is over 32 MiB"])
        .lacks(&["printed"]);
}

#[test]
fn long_right_answers_are_not_too_much_output() {
    if has_python() {
        // The strings of the first twelve cases come to over 32 MiB.
        let padded = "class Codec:
    calls = count()
    def encode(self, strs): return json.dumps(strs) + ' ' * (3 << 20) * (next(self.calls) < 12 and not os.path.exists('again'))
    def decode(self, s): open('again', 'w'); return json.loads(s)
import os";
        Learner::new().check("271", "a.py", padded).is(0, &["Accepted"]);
    }
}

#[test]
#[cfg(unix)]
fn the_temporary_folder_is_private() {
    let first = "use std::os::unix::fs::PermissionsExt; \
        println!(\"mode {:o}\", std::fs::metadata(\".\").unwrap().permissions().mode() & 0o777);";
    Learner::new().check("174 --input [[0]]", "a.rs", &rust_174(first)).is(0, &["mode 700"]);
}

#[test]
#[cfg(unix)]
fn killing_the_judge_leaves_nothing_behind() {
    let learner = Learner::new();
    let running = learner.root.join("running");
    learner.save(
        "a.rs",
        rust_174(&format!("std::fs::write({running:?}, \"\"); loop {{}}")).as_bytes(),
    );
    let mut judge =
        learner.command("check 174 a.rs --input [[0]] --time-limit 100").spawn().unwrap();
    let has_run = eventually(&mut || running.exists());
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert!(has_run && eventually(&mut || learner.temporary_files() == 0));
}

#[test]
#[cfg(target_os = "linux")]
fn the_attempt_is_gone_before_the_verdict_is_out() {
    let learner = Learner::new();
    let spin = rust_174("println!(\"pid {}\", std::process::id()); loop {}");
    let screen = learner.check("174 --input [[0]] --time-limit 0.2", "a.rs", &spin);
    let pid = screen.text.split_once("pid ").unwrap().1.lines().next().unwrap();
    assert!(
        pid.parse::<u32>().is_ok() && !std::path::Path::new("/proc").join(pid).exists(),
        "{pid}"
    );
}
