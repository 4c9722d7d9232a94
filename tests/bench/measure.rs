//! Timing in turns, so that a slow moment of the machine falls on both sides of a ratio.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

const NOTE: &str = include_str!("../../notes/lc0174_dungeon_game.md");

/// The Rust in the note of 174.
pub fn solution() -> &'static str {
    crate::key::of(NOTE).unwrap()
}

/// The rolling row in the note of 174, which is its last Python.
pub fn python_solution() -> &'static str {
    NOTE.rsplit_once("```python\n").and_then(|(_, rest)| rest.split("```").next()).unwrap()
}

/// Median seconds of each job, after one round of warming up. A job times itself.
pub fn in_turns<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..=rounds {
        samples.iter_mut().zip(&mut jobs).for_each(|(times, job)| times.push(job()));
    }
    samples.map(|mut times| {
        times[1..].sort_by(f64::total_cmp);
        times[1 + rounds / 2]
    })
}

pub fn seconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    started.elapsed().as_secs_f64()
}

/// A folder to work in.
pub struct Bench(pub PathBuf);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(env::temp_dir().join(format!("kata-bench-{}", std::process::id())));
        let main =
            "fn main() { println!(\"{}\", Solution::calculate_minimum_hp(vec![vec![-1]])); }";
        bench.write("bare.rs", &format!("struct Solution;\n{}{main}\n", solution()));
        bench
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        command
    }

    pub fn kata(&self, home: &str, words: &[&str]) -> f64 {
        seconds(self.command(env!("CARGO_BIN_EXE_kata")).args(words).env("KATA_HOME", home))
    }

    /// The yardstick: one attempt with a one-line `main`.
    pub fn bare_rustc(&self) -> f64 {
        seconds(self.command("rustc").args(["-Copt-level=1", "bare.rs"]))
    }
}

impl Drop for Bench {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub fn against_rustc(what: &str, time: f64, rustc: f64) {
    println!(
        "{what}: {:.2}× bare rustc ({:.0} ms against {:.0} ms)",
        time / rustc,
        time * 1e3,
        rustc * 1e3
    );
}

pub fn modules() -> Vec<String> {
    let mut modules = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/problems")).unwrap() {
        modules.push(entry.unwrap().file_name().into_string().unwrap());
    }
    modules.retain(|name| name.starts_with("lc"));
    modules.sort();
    modules
}

/// Prints the median and the worst of one ratio for each module.
pub fn spread(what: &str, mut ratios: Vec<(f64, String)>) {
    ratios.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let worst: Vec<String> = ratios[..12]
        .iter()
        .map(|(ratio, module)| format!("{ratio:.1}× {}", &module[..6]))
        .collect();
    let (median, _) = ratios[ratios.len() / 2];
    println!("{what}: median {median:.2}× bare rustc; worst {}", worst.join(", "));
}
