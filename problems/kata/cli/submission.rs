//! The programs in a file that is given to `check`, `why` or `add`, and the verdict on them all.

use std::fs::File;
use std::path::Path;

use super::App;
use crate::kata::encoding::read_text;
use crate::kata::judge::{self, Attempt, Report};
use crate::kata::note::code::{self, CodeBlock};
use crate::kata::note::own::OwnNote;
use crate::kata::problem::{Problem, Toolchain, Verdict};
use crate::kata::text::abridge;

const MAX_BYTES: usize = 1 << 20;

/// A source file's one program, or each solution in a note. There is at least one.
pub struct Submission {
    programs: Vec<Program>,
}

struct Program {
    attempt: Attempt,
    /// Such as `the Python on lines 12–20`.
    place: String,
}

impl Submission {
    pub fn read(app: &App, problem: &Problem, path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let file =
            File::open(path).map_err(|why| format!("cannot open {name}: {why}; check the path"))?;
        let text = read_text(file, MAX_BYTES).map_err(|why| format!("{name} {why}"))?;
        let blocks = code::blocks(&text);

        // A source file is all code, unless that was pasted with the fences around it.
        let is_pasted = blocks.iter().any(|block| block.is_solution)
            && blocks.iter().all(|block| block.is_fenced);
        if let Some(toolchain) = toolchain_of(path).filter(|_| !is_pasted) {
            let attempt = Attempt::new(&name, toolchain, &text);
            return Ok(Self { programs: vec![Program { attempt, place: name }] });
        }
        if blocks.is_empty() {
            return Err(format!(
                "{name} has neither Rust nor Python in it, and no other language is supported; \
                 name a source file .rs or .py"
            ));
        }

        let note = OwnNote::parse(&text, "", problem.number().parse().ok(), &app.catalog.names())?;
        let mut programs = Vec::new();
        for block in solutions_to(problem, blocks, &note, &text) {
            let place = place_of(&block);
            let attempt = Attempt::from_lines(&name, block.toolchain, &text, block.lines);
            programs.push(Program { attempt, place });
        }
        if programs.is_empty() {
            return Err(format!(
                "{name} offers no solution: its code is shown as wrong, or is not a whole class; \
                 put the solution under a heading such as Solution"
            ));
        }
        Ok(Self { programs })
    }

    pub fn first(&self) -> &Attempt {
        &self.programs[0].attempt
    }

    /// The first program that `check` does not accept, or else the first that it does, with its
    /// report. A language that this machine lacks is passed over, if another can be judged.
    pub fn judge(
        &self,
        check: &dyn Fn(&Attempt) -> Result<Report, String>,
    ) -> Result<(Attempt, Report), String> {
        let mut first_accepted = None;
        let mut passed = Vec::new();
        let mut passed_over = Vec::new();
        for Program { attempt, place } in &self.programs {
            match check(attempt) {
                Ok(report) if report.verdict() == Verdict::Accepted => {
                    first_accepted.get_or_insert((attempt.clone(), report));
                    passed.push(place);
                }
                Ok(report) => {
                    let mut attempt = attempt.clone();
                    if self.programs.len() > 1 {
                        attempt.remarks.push(format!(
                            "Of the {} solutions in the note, this is {place}.",
                            self.programs.len()
                        ));
                    }
                    return Ok((attempt, report));
                }
                Err(why) if judge::is_installed(attempt.toolchain) => return Err(why),
                Err(why) => passed_over.push((place, why)),
            }
        }
        let Some((mut attempt, report)) = first_accepted else {
            return Err(passed_over.swap_remove(0).1);
        };
        if self.programs.len() > 1 {
            attempt.remarks.push(format!("Judged and accepted: {}.", abridge(passed)));
        }
        for (place, why) in passed_over {
            attempt.remarks.push(format!("Not judged: {place}: {why}."));
        }
        Ok((attempt, report))
    }
}

fn toolchain_of(path: &Path) -> Option<Toolchain> {
    let extension = path.extension()?;
    Toolchain::ALL.into_iter().find(|one| extension.eq_ignore_ascii_case(one.extension()))
}

/// A note may go on to other problems, and may show a helper, such as a node's class, by itself.
fn solutions_to(
    problem: &Problem,
    mut blocks: Vec<CodeBlock>,
    note: &OwnNote,
    text: &str,
) -> Vec<CodeBlock> {
    blocks.retain(|block| block.is_solution);
    prefer(&mut blocks, |block| !note.is_off_topic(block.lines.start));
    prefer(&mut blocks, |block| {
        let attempt = Attempt::new("", block.toolchain, &block.text(text));
        judge::dialect::has_class(&problem.signature, &attempt)
    });
    blocks
}

/// Keeps the blocks that are wanted, unless none is.
fn prefer(blocks: &mut Vec<CodeBlock>, is_wanted: impl Fn(&CodeBlock) -> bool) {
    if blocks.iter().any(&is_wanted) {
        blocks.retain(is_wanted);
    }
}

fn place_of(block: &CodeBlock) -> String {
    format!("the {:?} on lines {}–{}", block.toolchain, block.lines.start + 1, block.lines.end)
}
