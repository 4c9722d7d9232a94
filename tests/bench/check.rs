//! From saving a right attempt at 174 to its verdict.

use crate::measure::{Bench, SOLUTION, against_rustc, in_turns, python_solution};

pub fn run(bench: &Bench) {
    bench.write("right.rs", SOLUTION);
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
