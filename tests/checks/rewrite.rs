//! A `solution.rs` that is not the note's Rust may be wrong, loop or overflow its stack. So it is
//! never called here: the judge runs it, as it runs an attempt.

use std::sync::{Mutex, PoisonError};

use super::files::read;
use super::summary::{self, Topic};
use super::{Outcome, code, ensure};
use crate::kata::judge::check::Judge;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{Attempt, Cases, Report, TimeLimit, Words};
use crate::kata::note::key;
use crate::kata::problem::{Problem, Toolchain, Verdict};

const RULE: &str =
    "================================================================================";
const SEE_BELOW: &str = "The verdict is at the end of the output.";

/// Each is judged once, whichever of its tests run.
static JUDGED: Mutex<Vec<Rewrite>> = Mutex::new(Vec::new());

struct Rewrite {
    problem: &'static Problem,
    attempt: &'static Attempt,
    judge: Judge<'static>,
    verdict: Verdict,
}

pub fn is_rewritten(problem: &Problem) -> bool {
    key::of(problem.note()).is_none_or(|rust| !key::is_the_same(rust, &read(path_of(problem))))
}

pub fn passes_every_case(problem: &'static Problem) -> Outcome {
    with_judged(problem, &|rewrite| {
        let verdict = rewrite.verdict;
        ensure!(verdict == Verdict::Accepted, "solution.rs: {}. {SEE_BELOW}", verdict.name());
        Ok(())
    })
}

pub fn passes_row(problem: &'static Problem, name: &str) -> Outcome {
    with_judged(problem, &|rewrite| {
        // The rows were among the cases, so one is run again only to show what it prints.
        let may_print = ["print", "dbg!"].iter().any(|word| rewrite.attempt.source.contains(word));
        if rewrite.verdict == Verdict::Accepted && !may_print {
            return Ok(());
        }
        // Each row would wait for the same limit again.
        let is_worth_running = matches!(
            rewrite.verdict,
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
        );
        ensure!(is_worth_running, "not run: {}. {SEE_BELOW}", rewrite.verdict.name());
        let row = problem.row(name)?;
        let report = rewrite.judge.check(Cases::Row(row.clone()))?;
        print!("{}", report.printed());
        if report.verdict() == Verdict::Accepted {
            return Ok(());
        }
        let outcome = match report.failure().and_then(|failure| failure.symptom.answer()) {
            Some(got) => format!("got {}", code::briefly(got)),
            None => report.verdict().name().into(),
        };
        Err(format!("expected {}; {outcome}", code::briefly(&row.expected)).into())
    })
}

fn with_judged(problem: &'static Problem, test: &dyn Fn(&mut Rewrite) -> Outcome) -> Outcome {
    let mut judged = JUDGED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = judged.iter_mut().find(|known| known.problem.module == problem.module) {
        return test(known);
    }
    let mut rewrite = Rewrite::judged(problem)?;
    let outcome = test(&mut rewrite);
    judged.push(rewrite);
    outcome
}

fn path_of(problem: &Problem) -> String {
    format!("problems/{}/solution.rs", problem.module)
}

impl Rewrite {
    fn judged(problem: &'static Problem) -> Result<Self, String> {
        let path = path_of(problem);
        let attempt = &*Box::leak(Box::new(Attempt::new(&path, Toolchain::Rust, &read(&path))));
        let scratch = Box::leak(Box::new(Scratch::new()?));
        let limit = TimeLimit::usual(Toolchain::Rust);
        let (judge, report) = Judge::checking(scratch, problem, attempt, Cases::All, limit)?;
        let rewrite = Self { problem, attempt, judge, verdict: report.verdict() };
        rewrite.announce(&report);
        Ok(rewrite)
    }

    fn announce(&self, report: &Report) {
        let module = self.problem.module;
        let words = Words::plain(self.problem, self.attempt, report).in_full();
        if self.verdict == Verdict::Accepted {
            let notice = match key::of(self.problem.note()) {
                Some(_) => {
                    "solution.rs differs from the note; `cargo kata sync` would copy it there."
                }
                None => "To make solution.rs the note's Rust and the answer key: cargo kata sync",
            };
            return summary::add(Topic::Verdicts, module, &format!("{words}\n{notice}"));
        }
        let mut paragraphs = vec![words];
        if key::of(self.problem.note()).is_some() {
            paragraphs.push(self.doubt_about_the_key().unwrap_or(key::way_back(module)));
        }
        let block = format!("{RULE}\n{}\n{RULE}", paragraphs.join("\n\n"));
        summary::add(Topic::Verdicts, module, &block);
    }

    /// The key of a learner's own problem is an earlier solution of theirs, which a new row or a new
    /// oracle may have shown to be wrong.
    fn doubt_about_the_key(&self) -> Option<String> {
        if super::floor::is_shipped(self.problem) {
            return None;
        }
        let why = code::key_is_right(self.problem).err()?;
        Some(format!(
            "But the answer key, the Rust in notes/{}.md, is wrong itself.\nEmpty that block, and \
             solution.rs is judged by the rows and the oracle alone.\n{why}",
            self.problem.module
        ))
    }
}
