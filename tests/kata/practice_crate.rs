//! `cargo test lc0174` in the practice folder.

use super::learner::{Learner, Screen, python_174, rust_174};
use crate::files::has_python;

fn cargo(learner: &Learner, words: &str) -> Screen {
    let mut cargo = learner.cargo_command(words);
    cargo.current_dir(learner.root.join("home")).env("KATA_HOME", "elsewhere");
    learner.run(cargo.env("KATA_NOW", &learner.now), "")
}

fn checks_in_the_log(learner: &Learner) -> usize {
    learner.open("home/log.tsv").matches("\tcheck\t").count()
}

#[test]
fn each_attempt_is_a_test_and_only_a_named_one_is_logged() {
    let learner = Learner::new();
    learner.kata("start 221").is(0, &[]);
    learner.kata("start 174").is(0, &[]);
    learner.save("home/lc0221_maximal_square.rs", b"this is not Rust");
    let attempt = "home/lc0174_dungeon_game.rs";

    learner.save(attempt, rust_174("").replace(".max(1)", "").as_bytes());
    cargo(&learner, "test lc0174").is(101, &["Wrong Answer", "Likely mistake: missing_clamp"]);
    learner.save(attempt, rust_174("").as_bytes());
    cargo(&learner, "test lc0174").is(0, &["Accepted", "1 passed"]).lacks(&["warning"]);
    assert_eq!(checks_in_the_log(&learner), 2);

    cargo(&learner, "test").is(101, &["Accepted", "Compile Error", "1 passed; 1 failed"]);
    assert_eq!(checks_in_the_log(&learner), 2);
}

#[test]
fn a_folder_with_only_python_is_a_crate_too() {
    if has_python() {
        let learner = Learner::new();
        learner.kata("start 174 --python").is(0, &[]);
        cargo(&learner, "test lc0174").is(101, &["still the blank"]);
        learner.save("home/lc0174_dungeon_game.py", python_174("").as_bytes());
        cargo(&learner, "test lc0174").is(0, &["Accepted"]);
    }
}

#[test]
fn a_folder_of_release_0_1_gets_its_tests_at_the_next_start() {
    let learner = Learner::new();
    let manifest = "[package]\nname = \"kata-practice\"\nversion = \"0.0.0\"\nedition = \"2024\"\n\n\
        [lib]\npath = \"kata_editor.rs\"\n\n[features]\ndefault = [\"editor\"]\neditor = []\n\n[workspace]\n";
    learner.save("home/Cargo.toml", manifest.as_bytes());
    learner.save(
        "home/kata_editor.rs",
        b"// Written by `kata start`, for your editor. Changes here are replaced.\n\
          #![allow(unused)]\nmod lc0174_dungeon_game;\n",
    );
    learner.save("home/lc0174_dungeon_game.rs", rust_174("").as_bytes());
    learner.kata("start 221").is(0, &[]);
    learner.save("home/lc0221_maximal_square.rs", b"this is not Rust");
    cargo(&learner, "test lc0174").is(0, &["Accepted", "1 passed"]);
    assert_eq!(learner.open("home/Cargo.toml"), manifest);
}
