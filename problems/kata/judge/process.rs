//! Runs a harness under the time and output limits.
//!
//! A harness reads the file `inputs` and writes lines to the file `answers`: `+` when it is ready,
//! `=answer` for each input, `~report` to warn, and `!report` if it gives up. Prints go to a pipe, so they cannot
//! corrupt the answers, and the harness sends a marker down the pipe before each call.

use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Drain, Lines};
use super::runner::{Enough, Fault, Run, Stop};
use super::scratch::Scratch;
use crate::kata::problem::Signature;
use crate::kata::value::Value;

pub const MEMORY_MIB: usize = 512;
pub const STACK_MIB: usize = 256;
pub const OUTPUT_MIB: usize = 64;
/// Short lines never reach the output limit in time, so a call that runs out of time after
/// printing this much is a flood too.
const FLOOD_BYTES: usize = 64 << 10;
/// For all answers together: huge ones to thousands of cases would fill the disk.
const ANSWER_BYTES: usize = 32 << 20;
const START_UP: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Harness<'a> {
    pub scratch: &'a Scratch,
    pub signature: &'a Signature,
    pub time_limit: Duration,
    /// Reads the answer to an input.
    pub read: &'a (dyn Fn(&[Value], &str) -> Value + Sync),
}

/// A harness that ended before its last answer, for its language to explain.
pub struct Death<'a> {
    /// Its `!` line, without the mark.
    pub report: Option<&'a str>,
    /// What the last call printed. The harness's own words are to be cut out of it.
    pub printed: &'a mut String,
}

impl Harness<'_> {
    /// `cannot_start` words the error for a program that does not run.
    pub fn run(
        &self,
        mut command: Command,
        inputs: &[&[Value]],
        enough: Enough,
        explain: &dyn Fn(Death) -> Option<Stop>,
        cannot_start: &dyn Fn(String) -> String,
    ) -> Result<Run, String> {
        let failed = |why: io::Error| cannot_start(why.to_string());
        self.scratch.write("answers", "")?;
        let mut answers =
            Lines::new(File::open(self.scratch.path.join("answers")).map_err(failed)?);
        let (reader, writer) = io::pipe().map_err(failed)?;
        command.stdout(writer.try_clone().map_err(failed)?).stderr(writer);
        let mut running = self.scratch.spawn(command).map_err(failed)?;
        let drain = Drain::start(reader);

        let mut run = Run::default();
        let (mut is_ready, mut report, mut since) = (false, None, Instant::now());
        let death = 'watch: loop {
            let status = running.child.try_wait().map_err(failed)?;
            for line in answers.fresh(ANSWER_BYTES).map_err(failed)? {
                (is_ready, since) = (true, Instant::now());
                if let Some(text) = line.strip_prefix('=') {
                    let index = run.answers.len();
                    let answer = (self.read)(inputs[index], text);
                    let is_done = enough(index, &answer) || index + 1 == inputs.len();
                    run.answers.push(answer);
                    if is_done {
                        break 'watch None;
                    }
                }
                run.warnings.extend(
                    line.strip_prefix('~').and_then(Fault::reported).map(|(_, fault)| fault),
                );
                report = line.strip_prefix('!').map(String::from);
            }
            let printed = drain.total();
            let is_flood = printed > OUTPUT_MIB << 20 || answers.total == ANSWER_BYTES;
            let is_late = since.elapsed() > if is_ready { self.time_limit } else { START_UP };
            if status.is_some() && !is_flood {
                break status;
            } else if is_flood || is_late {
                run.stop =
                    Some(if is_flood || printed > FLOOD_BYTES { Stop::Output } else { Stop::Time });
                break None;
            }
            thread::sleep(Duration::from_millis(1));
        };
        drop(running);
        run.printed = drain.finish();
        if !is_ready {
            return Err(cannot_start(format!("it did not start: {}", run.printed.trim())));
        }
        if let Some(status) = death {
            let explained = explain(Death { report: report.as_deref(), printed: &mut run.printed });
            run.stop = Some(explained.unwrap_or_else(|| unexplained(status)));
        }
        Ok(run)
    }
}

fn unexplained(status: ExitStatus) -> Stop {
    #[cfg(unix)]
    let is_fault =
        matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(7 | 10 | 11));
    #[cfg(not(unix))]
    let is_fault = status.code() == Some(0xC000_00FD_u32 as i32);
    Stop::Abort(Fault::unplaced(match is_fault {
        true => "stack overflow: look for recursion that never reaches a base case".into(),
        false => format!("the program exited ({status}) without returning; use `return` to answer"),
    }))
}
