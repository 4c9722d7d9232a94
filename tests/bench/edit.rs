//! From a fresh copy of the repository, and from each edit, to an answer from Cargo.

use std::fs;

use crate::copy::copy_repository;
use crate::measure::{Bench, against_rustc, in_turns, modules, seconds, solution, spread};

fn cargo(bench: &Bench, words: &[&str]) -> f64 {
    let mut cargo = bench.command("cargo");
    cargo.current_dir(bench.0.join("copy")).args(words).env_remove("CARGO_TARGET_DIR");
    seconds(cargo.env("KATA_HOME", bench.0.join("home")))
}

fn text_in_the_copy(bench: &Bench, path: &str) -> String {
    fs::read_to_string(bench.0.join("copy").join(path)).unwrap()
}

pub fn of_174(bench: &Bench) {
    copy_repository(&bench.0.join("copy"));
    let mut first = || {
        let _ = fs::remove_dir_all(bench.0.join("copy/target"));
        cargo(bench, &["test", "lc0174"])
    };
    let [rustc, test] = in_turns(3, [&mut || bench.bare_rustc(), &mut first]);
    against_rustc("the first cargo test lc0174", test, rustc);

    let path = "tests/cases/lc0174_dungeon_game.rs";
    let table = text_in_the_copy(bench, path);
    let mut damage = 0;
    let mut add_a_row = || {
        damage += 1;
        let row = format!("table! {{ row_{damage}: \"[[-{damage}]]\" => {};", damage + 1);
        bench.write(&format!("copy/{path}"), &table.replace("table! {", &row));
        cargo(bench, &["test", "lc0174"])
    };
    let [rustc, test] = in_turns(11, [&mut || bench.bare_rustc(), &mut add_a_row]);
    against_rustc("after an edit to a row", test, rustc);

    let mut edits = 0;
    let mut edit_the_solution = || {
        // The code changes and grows, and stays right.
        edits += 1;
        let one = format!("{}{}", edits + 1, " - 1".repeat(edits));
        let edited = solution().replace("need[cols - 1] = 1;", &format!("need[cols - 1] = {one};"));
        assert_ne!(edited, solution());
        let path = "copy/problems/lc0174_dungeon_game/solution.rs";
        bench.write(path, &format!("use super::Solution;\n\n{edited}"));
        cargo(bench, &["test", "lc0174"])
    };
    let [rustc, test] = in_turns(11, [&mut || bench.bare_rustc(), &mut edit_the_solution]);
    against_rustc("after an edit to the solution", test, rustc);
}

pub fn of_every_solution(bench: &Bench) {
    copy_repository(&bench.0.join("copy"));
    let mut ratios = Vec::new();
    for module in modules() {
        let path = format!("problems/{module}/solution.rs");
        let mut solution = text_in_the_copy(bench, &path);
        let mut edit_and_test = || {
            solution += "const _: () = ();\n";
            bench.write(&format!("copy/{path}"), &solution);
            cargo(bench, &["test", &module])
        };
        let [rustc, test] = in_turns(1, [&mut || bench.bare_rustc(), &mut edit_and_test]);
        ratios.push((test / rustc, module));
    }
    spread("after an edit to a solution", ratios);
}

pub fn of_a_note(bench: &Bench) {
    copy_repository(&bench.0.join("copy"));
    let show = ["run", "--release", "--", "show", "174"];
    let first = cargo(bench, &show);
    let path = "notes/lc0174_dungeon_game.md";
    let mut note = text_in_the_copy(bench, path);
    let mut edit_and_show = || {
        note += "\nOne more line.\n";
        bench.write(&format!("copy/{path}"), &note);
        cargo(bench, &show)
    };
    let [rustc, edited] = in_turns(5, [&mut || bench.bare_rustc(), &mut edit_and_show]);
    against_rustc("the first cargo kata, once", first, rustc);
    against_rustc("cargo kata after an edit to a note", edited, rustc);
}
