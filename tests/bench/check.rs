//! From saving a right attempt to its verdict.

use std::fs;
use std::path::Path;

use crate::measure::{Bench, against_rustc, in_turns, python_solution, solution};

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

/// Each problem's own solution, and the Python of its note.
pub fn every_problem(bench: &Bench) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let names =
        fs::read_dir(root.join("problems")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut ratios = [Vec::new(), Vec::new()];
    for module in
        names.filter_map(|name| name.into_string().ok()).filter(|name| name.starts_with("lc"))
    {
        let check = |file: String| {
            bench.kata("home", &["check", &module, root.join(file).to_str().unwrap()])
        };
        let [rustc, rust, python] = in_turns(
            1,
            [
                &mut || bench.bare_rustc(),
                &mut || check(format!("problems/{module}/solution.rs")),
                &mut || check(format!("notes/{module}.md")),
            ],
        );
        ratios[0].push((rust / rustc, module.clone()));
        ratios[1].push((python / rustc, module));
    }
    for (language, mut ratios) in ["Rust", "Python"].into_iter().zip(ratios) {
        ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
        let worst: Vec<String> = ratios[..5]
            .iter()
            .map(|(ratio, module)| format!("{ratio:.1}× {}", &module[..6]))
            .collect();
        println!(
            "{language}: median {:.2}× bare rustc; worst {}",
            ratios[ratios.len() / 2].0,
            worst.join(", ")
        );
    }
}
