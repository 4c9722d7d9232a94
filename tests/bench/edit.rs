//! From a fresh copy of the repository, and from each edit, to an answer from Cargo.

use std::fs;

use crate::copy::copy_repository;
use crate::measure::{Bench, against_rustc, in_turns, seconds, solution};

const NOTE: &str = include_str!("../../notes/lc0174_dungeon_game.md");

fn cargo(bench: &Bench, words: &[&str]) -> f64 {
    let mut cargo = bench.command("cargo");
    cargo.current_dir(bench.0.join("copy")).args(words).env_remove("CARGO_TARGET_DIR");
    seconds(cargo.env("KATA_HOME", bench.0.join("home")))
}

pub fn of_a_solution(bench: &Bench) {
    copy_repository(&bench.0.join("copy"));
    let mut first = || {
        let _ = fs::remove_dir_all(bench.0.join("copy/target"));
        cargo(bench, &["test", "lc0174"])
    };
    let [rustc, test] = in_turns(3, [&mut || bench.bare_rustc(), &mut first]);
    against_rustc("the first cargo test lc0174", test, rustc);

    let mut edits = 0;
    let mut edit_and_test = || {
        // The code changes and grows, and the note follows it so that the run passes.
        edits += 1;
        let one = format!("{}{}", edits + 1, " - 1".repeat(edits));
        let edited = solution().replace("need[cols - 1] = 1;", &format!("need[cols - 1] = {one};"));
        assert_ne!(edited, solution());
        bench.write(
            "copy/problems/lc0174_dungeon_game/solution.rs",
            &format!("use super::Solution;\n\n{edited}"),
        );
        bench.write("copy/notes/lc0174_dungeon_game.md", &NOTE.replace(solution(), &edited));
        cargo(bench, &["test", "lc0174"])
    };
    let [rustc, test] = in_turns(11, [&mut || bench.bare_rustc(), &mut edit_and_test]);
    against_rustc("cargo test lc0174 after an edit", test, rustc);
}

pub fn of_a_note(bench: &Bench) {
    copy_repository(&bench.0.join("copy"));
    let show = || cargo(bench, &["run", "--release", "--", "show", "174"]);
    let (first, mut note) = (show(), NOTE.to_string());
    let mut edit_and_show = || {
        note += "\nOne more line.\n";
        bench.write("copy/notes/lc0174_dungeon_game.md", &note);
        show()
    };
    let [rustc, edited] = in_turns(5, [&mut || bench.bare_rustc(), &mut edit_and_show]);
    against_rustc("the first cargo kata, once", first, rustc);
    against_rustc("cargo kata after an edit to a note", edited, rustc);
}
