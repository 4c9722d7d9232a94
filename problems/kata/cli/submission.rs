//! The programs in a file that is given to `check`, `why` or `add`, and the verdict on them all.

use std::fs::File;
use std::path::Path;

use super::App;
use crate::kata::encoding::read_text;
use crate::kata::judge::dialect::has_class;
use crate::kata::judge::{self, Attempt, Report};
use crate::kata::note::code::{self, CodeBlock};
use crate::kata::note::own::OwnNote;
use crate::kata::problem::{Problem, Toolchain, Verdict};
use crate::kata::text::abridge;

const MAX_BYTES: usize = 1 << 20;
const MOST_SOLUTIONS: usize = 50;

/// A source file's one program, or each solution in a note. There is at least one.
pub struct Submission {
    programs: Vec<Program>,
    /// Where a note has other programs on the problem, which it does not offer as solutions.
    left_out: Vec<String>,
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
        let mut blocks = code::blocks(&text);

        // A source file is all code, unless that was pasted with the fences around it.
        let is_pasted = blocks.iter().any(|block| block.is_solution)
            && blocks.iter().all(|block| block.is_fenced);
        if let Some(toolchain) = toolchain_of(path).filter(|_| !is_pasted) {
            let attempt = Attempt::new(&name, toolchain, &text);
            return Ok(Self {
                programs: vec![Program { attempt, place: name }],
                left_out: Vec::new(),
            });
        }
        if blocks.is_empty() {
            return Err(format!(
                "{name} has neither Rust nor Python in it, and no other language is supported; \
                 name a source file .rs or .py"
            ));
        }

        // A note may go on to other problems.
        let note = OwnNote::parse(&text, "", problem.number().parse().ok(), &app.catalog.names())?;
        blocks.retain(|block| block.is_program);
        prefer(&mut blocks, |block| !note.is_off_topic(block.lines.start));
        Self::of_note(problem, &name, &text, &blocks)
    }

    fn of_note(
        problem: &Problem,
        name: &str,
        text: &str,
        blocks: &[CodeBlock],
    ) -> Result<Self, String> {
        let offered: Vec<&CodeBlock> = blocks.iter().filter(|block| block.is_solution).collect();
        if offered.is_empty() {
            return Err(format!(
                "{name} offers no solution: its code is shown as wrong, or is not a whole class; \
                 put the solution under a heading such as Solution"
            ));
        }
        if offered.len() > MOST_SOLUTIONS {
            return Err(format!(
                "{name} has more than {MOST_SOLUTIONS} solutions; put the one to judge in a file \
                 of its own"
            ));
        }
        let mut programs = Vec::new();
        for block in offered {
            let attempt = Attempt::from_lines(name, block.toolchain, text, block.lines.clone());
            programs.push(Program { attempt, place: place_of(block) });
        }
        // A helper, such as a node's class, may be shown by itself.
        prefer(&mut programs, |program| has_class(&problem.signature, &program.attempt));
        let mut left_out: Vec<String> = blocks.iter().map(place_of).collect();
        left_out.retain(|place| programs.iter().all(|program| program.place != *place));
        Ok(Self { programs, left_out })
    }

    pub fn first(&self) -> &Attempt {
        &self.programs[0].attempt
    }

    /// The first program that `check` does not accept, or else the first with the fewest remarks,
    /// with its report. A language that this machine lacks is passed over, if another can be judged.
    pub fn judge(
        &self,
        check: &dyn Fn(&Attempt) -> Result<Report, String>,
    ) -> Result<(Attempt, Report), String> {
        let mut accepted = Vec::new();
        let mut passed = Vec::new();
        let mut passed_over = Vec::new();
        for Program { attempt, place } in &self.programs {
            match check(attempt) {
                Ok(report) if report.verdict() == Verdict::Accepted => {
                    accepted.push((attempt.clone(), report));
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
        // A note may show a plain solution before the one that an interviewer wants.
        let best = accepted.into_iter().min_by_key(|(_, report)| report.remarks.len());
        let Some((mut attempt, report)) = best else {
            return Err(passed_over.swap_remove(0).1);
        };
        if self.programs.len() > 1 {
            attempt.remarks.push(format!("Judged and accepted: {}.", abridge(passed)));
        }
        if !self.left_out.is_empty() {
            let places = abridge(&self.left_out);
            attempt
                .remarks
                .push(format!("Not offered as a solution, and so not judged: {places}."));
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

/// Keeps the items that are wanted, unless none is.
fn prefer<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&is_wanted) {
        items.retain(is_wanted);
    }
}

fn place_of(block: &CodeBlock) -> String {
    format!("the {:?} on lines {}–{}", block.toolchain, block.lines.start + 1, block.lines.end)
}
