//! Finds where slow code spends its time, by watching the start of its run on one case.

use std::time::Duration;

use super::tool::{Tool, whole_input};
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{self, Attempt, Cases, progress};
use crate::kata::problem::{Case, Problem, Toolchain};

const MOST_CASES_WATCHED: usize = 4;
const RUST_TIME: Duration = Duration::from_millis(500);
/// Counts the rounds of each loop, and now and then prints the line with the most.
const RUST_COUNTER: &str = r#"
fn kata_count(line: usize) {
    use std::io::Write;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    static COUNTS: [AtomicU64; LINES] = [const { AtomicU64::new(0) }; LINES];
    let count = COUNTS[line].load(Relaxed) + 1;
    COUNTS[line].store(count, Relaxed);
    let is_due = count.is_power_of_two() || count % (1 << 22) == 0;
    if is_due && COUNTS.iter().all(|other| other.load(Relaxed) <= count) {
        let _ = writeln!(std::io::stderr(), "\nkata_count {line} {count}");
    }
}
"#;

pub struct HotLine {
    /// Counted from 1.
    pub line: usize,
    /// How often it had run when the watching ended.
    pub runs: u64,
    /// Its share of the time. Rust's lines are only counted.
    pub percent: Option<u32>,
    /// The part of it that goes through a whole list or string at each run.
    pub hidden_loop: Option<String>,
}

/// The hottest first. There are none if the run is too short to tell.
pub fn hot_lines(
    problem: &Problem,
    attempt: &Attempt,
    case: &Case,
) -> Result<Vec<HotLine>, String> {
    progress::set("looking for the line that takes the time");
    match attempt.toolchain {
        Toolchain::Python => of_python(problem, attempt, case),
        Toolchain::Rust => of_rust(problem, attempt, case),
    }
}

/// For an attempt that passes every case: those of the first large case that is slow enough to tell.
pub fn hot_lines_at_full_size(
    problem: &Problem,
    attempt: &Attempt,
) -> Result<Vec<HotLine>, String> {
    let corpus = Corpus::of(problem, &attempt.source)?;
    for case in corpus.cases[corpus.small_count..].iter().take(MOST_CASES_WATCHED) {
        let found = hot_lines(problem, attempt, case)?;
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

fn of_python(problem: &Problem, attempt: &Attempt, case: &Case) -> Result<Vec<HotLine>, String> {
    let scratch = Scratch::new()?;
    // A tool has a time limit of its own.
    let harness = Harness::new(&scratch, problem, Duration::ZERO);
    let listed = Tool::HotLines.output(harness, attempt, &whole_input(problem, case))?;
    Ok(listed.lines().filter_map(read).collect())
}

fn of_rust(problem: &Problem, attempt: &Attempt, case: &Case) -> Result<Vec<HotLine>, String> {
    let report = judge::check(problem, &counted(attempt), Cases::Only(case.clone()), RUST_TIME)?;
    let mut counts = report.printed().lines().filter_map(|line| line.strip_prefix("kata_count "));
    Ok(counts.next_back().and_then(read).into_iter().collect())
}

/// The attempt with a count at the top of each loop and function.
fn counted(attempt: &Attempt) -> Attempt {
    let code = attempt.code_alone();
    let mut lines = Vec::new();
    for (at, (line, code)) in attempt.source.lines().zip(code.lines()).enumerate() {
        let mut words = code.split_whitespace().take(2);
        let repeats = words.any(|word| matches!(word, "for" | "while" | "loop" | "fn"));
        let mut line = line.to_string();
        let end = code.trim_end().len();
        if repeats && code.trim_end().ends_with('{') && line.is_char_boundary(end) {
            line.insert_str(end, &format!(" crate::kata_count({});", at + 1));
        }
        lines.push(line);
    }
    let counter = RUST_COUNTER.replace("LINES", &(lines.len() + 1).to_string());
    attempt.with_source(lines.join("\n") + &counter)
}

/// From `line runs`, which Python follows with `percent` and any hidden loop.
fn read(record: &str) -> Option<HotLine> {
    let mut fields = record.splitn(4, ' ');
    Some(HotLine {
        line: fields.next()?.parse().ok()?,
        runs: fields.next()?.parse().ok()?,
        percent: fields.next().and_then(|percent| percent.parse().ok()),
        hidden_loop: fields.next().filter(|code| !code.is_empty()).map(String::from),
    })
}
