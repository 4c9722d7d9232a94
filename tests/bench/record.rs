//! The commands that keep the learner's record, in CPU time, after a year of practice.

use std::fs::File;
use std::process::Command;

use crate::measure::{Bench, against_rustc, in_turns, modules, seconds};

const DAYS: usize = 365;
const GRADES_A_DAY: usize = 50;
const EXPLANATION: &str = include_str!("../explanations/lc0141__good__a.txt");
const HEADINGS: [&str; 8] = [
    "Pattern",
    "State",
    "Base Case",
    "Transition",
    "Complexity",
    "Common Mistakes",
    "Takeaways",
    "Spoken Explanation",
];

pub fn run(bench: &Bench) {
    write_a_year(bench, "a year");
    write_a_year(bench, "both");
    write_long_notes(bench, "both");
    write_long_notes(bench, "100 long notes");
    bench.write("said.txt", EXPLANATION);
    for home in ["a year", "100 long notes", "both"] {
        for words in [
            &["explain", "141"][..],
            &["note", "174", "mind the clamp"],
            &["log", "2187", "solved"],
            &["log", "undo"],
            &["list", "sliding window"],
            &["show", "union find"],
            &["sheet"],
        ] {
            let mut kata = || {
                let mut command = bench.command(env!("CARGO_BIN_EXE_kata"));
                command.args(words).env("KATA_HOME", home);
                cpu_seconds(command.stdin(File::open(bench.0.join("said.txt")).unwrap()))
            };
            let mut bare =
                || cpu_seconds(bench.command("rustc").args(["-Copt-level=1", "bare.rs"]));
            let [time, rustc] = in_turns(11, [&mut kata, &mut bare]);
            against_rustc(&format!("{}, with {home}", words.join(" ")), time, rustc);
        }
    }
}

/// Each day has its cards, two solves, an explanation of 141 and a try elsewhere.
fn write_a_year(bench: &Bench, home: &str) {
    let cards: Vec<&str> = include_str!("../fixtures/all-card-ids.txt").lines().collect();
    let modules = modules();
    let mut log = String::from("# kata-log 3\n");
    for day in 0..DAYS {
        let date = format!("{}-{:02}-{:02}", 2024 + day / 336, 1 + day / 28 % 12, 1 + day % 28);
        let mut events = Vec::new();
        for turn in 0..GRADES_A_DAY {
            let card = cards[(day * GRADES_A_DAY + turn) % cards.len()];
            events.push(format!("grade\t{card}\t{}", 1 + turn % 4));
        }
        for turn in 0..2 {
            let problem = &modules[(2 * day + turn) % modules.len()][..6];
            events.push(format!("start\t{problem}\tpy"));
            events.push(format!("check\t{problem}\t-\tAccepted"));
        }
        events.push("explain\tlc0141\t1,2\t3,4\tpoints".into());
        events.push(format!("tried\tlc{}\thard", 3000 + day % 100));
        for (minute, event) in events.iter().enumerate() {
            log += &format!("{date}T07:{minute:02}:00+08:00\t{event}\n");
        }
        bench.write(&format!("{home}/explanations/lc0141/{date}T070000-001.txt"), EXPLANATION);
    }
    bench.write(&format!("{home}/log.tsv"), &log);
}

/// About 9 kB each.
fn write_long_notes(bench: &Bench, home: &str) {
    for module in &modules()[..100] {
        let mut note = format!("# LC {}\n", module[2..6].trim_start_matches('0'));
        for heading in HEADINGS {
            note += &format!("\n## {heading}\n\n");
            for line in 0..12 {
                note += &format!(
                    "- Keep `dp[{line}]` as the **best** answer so far, 每一格只看前一格的答案就夠了。\n"
                );
            }
        }
        bench.write(&format!("{home}/notes/{}-mine.md", &module[..6]), &note);
    }
}

#[cfg(unix)]
fn cpu_seconds(command: &mut Command) -> f64 {
    let before = cpu_of_children();
    seconds(command);
    cpu_of_children() - before
}

#[cfg(not(unix))]
fn cpu_seconds(command: &mut Command) -> f64 {
    seconds(command)
}

#[cfg(unix)]
fn cpu_of_children() -> f64 {
    const RUSAGE_CHILDREN: i32 = -1;
    unsafe extern "C" {
        fn getrusage(who: i32, usage: *mut [i64; 18]) -> i32;
    }
    let mut usage = [0; 18];
    // SAFETY: C's `struct rusage` is this large, and opens with the user and the system time.
    assert_eq!(unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) }, 0);
    // On macOS, the microseconds take only half of their field.
    (usage[0] + usage[2]) as f64 + f64::from(usage[1] as i32 + usage[3] as i32) / 1e6
}
