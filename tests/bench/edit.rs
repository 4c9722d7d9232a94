//! From editing a solution to the verdict of `cargo test lc0174`, in a copy of the repository.

use std::fs;

use crate::copy::{copy, copy_repository};
use crate::measure::{Bench, SOLUTION, against_rustc, in_turns, seconds};

pub fn as_it_is(bench: &Bench) {
    copy_repository(&bench.0.join("ten"));
    measure(bench, "ten");
}

/// Adds nine renumbered copies of each problem, with everything that it has.
pub fn at_a_hundred_problems(bench: &Bench) {
    copy_repository(&bench.0.join("hundred"));
    let root = bench.0.join("hundred");
    let mut list = fs::read_to_string(root.join("problems/lib.rs")).unwrap();
    let modules: Vec<String> = list
        .lines()
        .filter(|line| line.starts_with("    lc"))
        .map(|line| line.trim_matches([' ', ',']).into())
        .collect();
    for (index, module) in
        modules.iter().cycle().take(100_usize.saturating_sub(modules.len())).enumerate()
    {
        let twin = format!("lc{}{}", 5000 + index, &module[6..]);
        for (folder, ending) in [("problems", ""), ("tests/cases", ".rs"), ("notes", ".md")] {
            copy(
                &root.join(format!("{folder}/{module}{ending}")),
                &root.join(format!("{folder}/{twin}{ending}")),
            );
        }
        let declaration = root.join(format!("problems/{twin}/mod.rs"));
        fs::write(&declaration, fs::read_to_string(&declaration).unwrap().replace(module, &twin))
            .unwrap();
        list = list.replace("problems! {\n", &format!("problems! {{\n    {twin},\n"));
    }
    fs::write(root.join("problems/lib.rs"), list).unwrap();
    measure(bench, "hundred");
}

fn measure(bench: &Bench, folder: &str) {
    let mut edits = 0;
    let mut edit_and_test = || {
        // The code changes and grows, and the note follows it so that the run passes.
        edits += 1;
        let one = format!("{}{}", edits + 1, " - 1".repeat(edits));
        let edited = SOLUTION.replace("need[cols - 1] = 1;", &format!("need[cols - 1] = {one};"));
        assert_ne!(edited, SOLUTION);
        let note = include_str!("../../notes/lc0174_dungeon_game.md").replace(SOLUTION, &edited);
        bench.write(&format!("{folder}/problems/lc0174_dungeon_game/solution.rs"), &edited);
        bench.write(&format!("{folder}/notes/lc0174_dungeon_game.md"), &note);
        let mut cargo = bench.command("cargo");
        seconds(
            cargo
                .current_dir(bench.0.join(folder))
                .args(["test", "lc0174"])
                .env_remove("CARGO_TARGET_DIR"),
        )
    };
    let [rustc, test] = in_turns(15, [&mut || bench.bare_rustc(), &mut edit_and_test]);
    against_rustc("cargo test lc0174", test, rustc);
}
