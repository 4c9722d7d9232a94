//! The log records only what the learner did.

use std::fs::{self, File};
use std::process::Child;

use super::learner::{Learner, eventually, rust_174};
use crate::files::read;

const ATTEMPT: &str = "home/lc0174_dungeon_game.rs";

/// The mistakes and the verdict of each logged check.
fn logged(learner: &Learner) -> Vec<String> {
    let log = fs::read_to_string(learner.root.join("home/log.tsv")).unwrap_or_default();
    let results = log.lines().filter_map(|line| line.split_once("\tcheck\tlc0174\t"));
    results.map(|(_, result)| result.replace('\t', " ")).collect()
}

/// `kata check --watch`, until this is dropped.
struct Watch<'a> {
    learner: &'a Learner,
    kata: Child,
    waits: usize,
}

impl<'a> Watch<'a> {
    fn start(learner: &'a Learner, words: &str) -> Self {
        learner.kata("start 174 --rust").is(0, &[]);
        let screen = File::create(learner.root.join("watched")).unwrap();
        let mut command = learner.command(&format!("check --watch {words}"));
        let mut watch = Self { learner, kata: command.stdout(screen).spawn().unwrap(), waits: 0 };
        watch.until_it_waits_again();
        watch
    }

    fn until_it_waits_again(&mut self) {
        self.waits += 1;
        let has_waited = eventually(&mut || self.shown().matches("Watching").count() == self.waits);
        assert!(has_waited, "{}", self.shown());
    }

    fn judge(&mut self, source: &str) {
        self.learner.save(ATTEMPT, source.as_bytes());
        self.until_it_waits_again();
    }

    fn shown(&self) -> String {
        self.learner.open("watched")
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.kata.kill();
        let _ = self.kata.wait();
    }
}

#[test]
fn the_shipped_solution_and_its_note_are_no_try() {
    let learner = Learner::new();
    for path in ["problems/lc0174_dungeon_game/solution.rs", "notes/lc0174_dungeon_game.md"] {
        learner.check("174", path, &read(path)).is(0, &["Accepted", "shipped", "not recorded"]);
    }
    assert!(logged(&learner).is_empty());
}

#[test]
fn a_rewritten_solution_and_one_from_memory_are_tries() {
    let learner = Learner::new();
    let path = "problems/lc0174_dungeon_game/solution.rs";
    learner.check("174", path, &rust_174("return 1;")).is(1, &[]).lacks(&["not recorded"]);
    learner.check("174", "mine.rs", &rust_174("")).is(0, &[]).lacks(&["not recorded"]);
    assert_eq!(logged(&learner), ["- Wrong_Answer", "- Accepted"]);
}

#[test]
fn an_archived_attempt_is_no_new_try() {
    let learner = Learner::new();
    learner.save(ATTEMPT, rust_174("return 1;").as_bytes());
    learner.kata("start 174 --rust").is(0, &["Archived"]);
    learner
        .kata("check 174 home/../home/archive/lc0174_dungeon_game/2026-12-25T070000.rs")
        .is(1, &["Wrong Answer", "archived", "not recorded"]);
    assert!(logged(&learner).is_empty());
}

#[test]
fn watching_logs_a_second_solve_after_a_new_start() {
    let learner = Learner::new();
    let mut watch = Watch::start(&learner, "");
    watch.judge(&rust_174(""));
    watch.judge(&rust_174("// the same again"));
    learner.kata("start 174 --rust").is(0, &[]);
    watch.until_it_waits_again();
    watch.judge(&rust_174(""));
    assert_eq!(logged(&learner), ["- Accepted", "- Accepted"]);
}

#[test]
fn watching_logs_a_second_wrong_answer_that_names_another_mistake() {
    let learner = Learner::new();
    let mut watch = Watch::start(&learner, "");
    watch.judge(&rust_174("return 1;"));
    watch.judge(&rust_174("").replace(".max(1)", ""));
    let logged = logged(&learner);
    assert!(logged.len() == 2 && logged[1].starts_with("missing_clamp"), "{logged:?}");
}

#[test]
fn a_save_ends_the_stale_run_which_is_neither_shown_nor_logged() {
    let learner = Learner::new();
    // Only the save can end this run before the test gives up.
    let mut watch = Watch::start(&learner, "--time-limit 3600");
    let running = learner.root.join("running");
    let endless = rust_174(&format!("std::fs::write({running:?}, \"\"); loop {{}}"));
    learner.save(ATTEMPT, endless.as_bytes());
    assert!(eventually(&mut || running.exists()));
    watch.judge(&rust_174(""));
    assert!(!watch.shown().contains("Time Limit"), "{}", watch.shown());
    assert_eq!(logged(&learner), ["- Accepted"]);
}

#[test]
fn an_interrupted_run_logs_nothing() {
    let learner = Learner::new();
    let running = learner.root.join("running");
    let first = format!("if dungeon.len() > 6 {{ std::fs::write({running:?}, \"\"); loop {{}} }}");
    learner.save("a.rs", rust_174(&first).as_bytes());
    let mut kata = learner.command("check 174 a.rs --time-limit 3600").spawn().unwrap();
    let has_run = eventually(&mut || running.exists());
    kata.kill().unwrap();
    kata.wait().unwrap();
    assert!(has_run && logged(&learner).is_empty());
}

/// The attempt lowers its own limit on a file's size, so its next answer finds the disk full.
#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_fills_during_a_run_is_no_verdict() {
    let learner = Learner::new();
    let rust = rust_174(
        "unsafe extern \"C\" { safe fn setrlimit(which: i32, limits: &[u64; 2]) -> i32; }
        setrlimit(1, &[101, 101]);",
    );
    learner.check("174", "a.rs", &rust).is(2, &["TMPDIR"]);
    if crate::files::has_python() {
        let first = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (101, 101))";
        learner.check("174", "a.py", &crate::learner::python_174(first)).is(2, &["TMPDIR"]);
    }
    assert!(logged(&learner).is_empty());
}
