//! From saving a right attempt to its verdict.

use std::fs;

use crate::measure::{Bench, against_rustc, in_turns, modules, python_solution, solution, spread};

pub fn run(bench: &Bench) {
    bench.write("right.rs", solution());
    bench.write("right.py", python_solution());
    bench.write("memo.py", include_str!("../attempts/lc0174__right__cache_recursion.py"));
    let check = |file| bench.kata("home", &["check", "174", file]);
    let [rustc, rust, python, memo] = in_turns(
        11,
        [
            &mut || bench.bare_rustc(),
            &mut || check("right.rs"),
            &mut || check("right.py"),
            &mut || check("memo.py"),
        ],
    );
    against_rustc("Rust", rust, rustc);
    against_rustc("Python", python, rustc);
    against_rustc("Python, memoised recursion", memo, rustc);
}

/// Each note's Rust, and its first Python, which is the answer that an interviewer expects.
pub fn every_problem(bench: &Bench) {
    let mut rust_ratios = Vec::new();
    let mut python_ratios = Vec::new();
    for module in modules() {
        let path = format!("{}/notes/{module}.md", env!("CARGO_MANIFEST_DIR"));
        let note = fs::read_to_string(path).unwrap();
        let (_, python) = note.split_once("```python\n").unwrap();
        bench.write("right.py", python.split("```").next().unwrap());
        bench.write("right.rs", crate::key::of(&note).unwrap());
        let [rustc, rust, python] = in_turns(
            1,
            [
                &mut || bench.bare_rustc(),
                &mut || bench.kata("home", &["check", &module, "right.rs"]),
                &mut || bench.kata("home", &["check", &module, "right.py"]),
            ],
        );
        rust_ratios.push((rust / rustc, module.clone()));
        python_ratios.push((python / rustc, module));
    }
    spread("Rust", rust_ratios);
    spread("Python", python_ratios);
}
