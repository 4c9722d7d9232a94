//! The parts of a note that come from the code: its Rust, its worked example and its witnesses.

use crate::kata::note::key::pasted;
use crate::kata::note::{mistake_heading, traced_input};
use crate::kata::problem::{Mistake, Problem, picture};

#[derive(Default)]
pub struct Refreshed {
    pub text: String,
    /// The parts that differed from the code.
    pub stale: Vec<String>,
    /// Why a part was left as it is.
    pub failed: Vec<String>,
}

impl Refreshed {
    fn put(&mut self, part: &str, old: &str, new: Result<String, String>) {
        match new {
            Ok(new) => {
                if new != old {
                    self.stale.push(part.into());
                }
                self.text += &new;
            }
            Err(why) => {
                self.failed.push(format!("{part}: {why}"));
                self.text += old;
            }
        }
    }
}

pub fn refresh(problem: &Problem, note: &str, solution: &str) -> Refreshed {
    let mut refreshed = Refreshed::default();
    let mut lines = note.split_inclusive('\n');
    let mut awaits_rust = false;
    let mut mistake = None;
    while let Some(line) = lines.next() {
        if line.starts_with("##") {
            if line.starts_with("## ") {
                awaits_rust = line.starts_with("## Solution");
            }
            let (_, id) = mistake_heading(line.trim_start_matches('#').trim());
            mistake = problem.parts.mistakes.iter().find(|mistake| mistake.id == id);
        } else if line.starts_with('`')
            && line.contains('✗')
            && line.trim_end().ends_with('✓')
            && let Some(mistake) = mistake.take()
        {
            refreshed.put(
                &format!("the witness of {}", mistake.id),
                line,
                witness(problem, mistake),
            );
            continue;
        }
        refreshed.text += line;
        if !line.starts_with("```") {
            continue;
        }
        // A block that is never closed would swallow the prose after it.
        let end = lines.clone().enumerate().find(|(_, line)| line.starts_with("```"));
        let Some((length, _)) = end.filter(|(_, fence)| fence.trim() == "```") else { continue };
        let block: String = lines.by_ref().take(length).collect();
        if line.trim() == "```rust" && std::mem::take(&mut awaits_rust) {
            refreshed.put("its Rust", &block, Ok(format!("{}\n", pasted(solution))));
        } else if block.starts_with("$ kata trace") {
            refreshed.put("the worked example", &block, worked_example(problem, &block));
        } else {
            refreshed.text += &block;
        }
        refreshed.text += lines.next().unwrap_or_default();
    }
    refreshed
}

fn worked_example(problem: &Problem, block: &str) -> Result<String, String> {
    let first_line = block.lines().next().unwrap_or_default();
    let command = format!("$ kata trace {} '", problem.number());
    let Some(input) = traced_input(block).filter(|_| block.starts_with(&command)) else {
        return Err(format!("write `{command}INPUT'`"));
    };
    let args = problem.read_input(input)?;
    let trace = problem.parts.trace.as_ref().ok_or("the problem has no trace yet")?;
    Ok(format!("{first_line}\n{}\n", trace(&args).draw(80)))
}

fn witness(problem: &Problem, mistake: &Mistake) -> Result<String, String> {
    let case = problem.row(mistake.witness)?;
    let input = picture::described_input(problem, &case.args);
    let [wrong, right] =
        [problem.outcome_of(mistake), case.expected].map(|answer| picture::described(&answer));
    Ok(format!("`{input}` → `{wrong}` ✗ `{right}` ✓\n"))
}
