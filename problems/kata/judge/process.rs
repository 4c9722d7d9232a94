//! Runs a harness under the limits.
//!
//! A harness reads the file `inputs`, and writes these lines to the file `answers`:
//!
//! | Line | Meaning |
//! |---|---|
//! | `+` | It has started, or has loaded the attempt. |
//! | `=120,9500,64 answer` | The answer to the next input. It took 120 µs of CPU time, of which the attempt's own call took 9500 ns and 64 bytes. |
//! | `~report` | A top-level statement of the attempt failed. |
//! | `!report` | It gives up. |
//!
//! Prints go to a pipe, so they cannot corrupt the answers, and the harness sends a marker down the
//! pipe before each call. It also sets a CPU timer to the limit in the file `time_limit`, and the
//! timer's signal ends the process, so no attempt can catch it.

use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use super::capture::{Drain, Lines};
use super::limits::{ANSWER_MIB, MEMORY_MIB, OUTPUT_MIB, STACK_MIB, TINY_SIZE, TimeLimit};
use super::runner::{Cost, Enough, Fault, Run, Stop, Timeout, Warning};
use super::scratch::Scratch;
use super::stopwatch::Stopwatch;
use crate::kata::problem::{Problem, Signature};
use crate::kata::value::Value;

/// Short lines never reach the output limit in time, so a call that runs out of time after
/// printing this much is a flood too.
const FLOOD_BYTES: usize = 64 << 10;
/// A harness checks the memory limit itself. This stops what takes far more before it can.
const RUNAWAY_BYTES: usize = (MEMORY_MIB + 2 * STACK_MIB) << 20;
/// The least time for a harness to start, and to load an attempt.
const START_UP: Duration = Duration::from_secs(10);
/// How a harness exits when it cannot write its answers.
const CANNOT_WRITE: i32 = 74;

const SIGPROF: i32 = 27;
const SIGXFSZ: i32 = 25;
/// SIGBUS on Linux, SIGBUS on macOS, and SIGSEGV.
const BAD_ADDRESS_SIGNALS: [i32; 3] = [7, 10, 11];
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;

#[derive(Clone, Copy)]
pub struct Harness<'a> {
    pub scratch: &'a Scratch,
    pub problem: &'a Problem,
    pub signature: &'a Signature,
    pub time_limit: Duration,
    /// See [`TimeLimit::per_tiny_loop`].
    pub tiny_loop_limit: Duration,
}

/// A harness that ended before its last answer, for its language to explain.
pub struct Death<'a> {
    /// Its `!` line, without the mark.
    pub report: Option<&'a str>,
    /// What the last call printed. The harness's own words are to be cut out of it.
    pub printed: &'a mut String,
}

/// Why the watching of a harness ended.
enum End {
    /// Every answer that was wanted has come.
    Answered,
    Exited(ExitStatus),
    Stopped(Stop),
}

/// What a running harness has written so far.
#[derive(Default)]
struct Transcript {
    run: Run,
    has_started: bool,
    last_report: Option<String>,
}

impl<'a> Harness<'a> {
    pub fn new(scratch: &'a Scratch, problem: &'a Problem, limit: impl Into<TimeLimit>) -> Self {
        let limit = limit.into();
        Self {
            scratch,
            problem,
            signature: &problem.signature,
            time_limit: limit.per_case,
            tiny_loop_limit: limit.per_tiny_loop,
        }
    }

    /// `cannot_start` words the error for a program that does not run.
    pub fn run(
        &self,
        mut command: Command,
        inputs: &[&[Value]],
        enough: Enough,
        explain: &dyn Fn(Death) -> Option<Stop>,
        cannot_start: &dyn Fn(String) -> String,
    ) -> Result<Run, String> {
        self.scratch.write("answers", "")?;
        self.write_time_limits(inputs)?;
        let (prints, printing) = io::pipe().map_err(cannot_watch)?;
        command.stdout(printing.try_clone().map_err(cannot_watch)?).stderr(printing);
        let mut running =
            self.scratch.spawn(command).map_err(|why| cannot_start(why.to_string()))?;
        let drain = Drain::start(prints, OUTPUT_MIB << 20);

        let mut transcript = Transcript::default();
        let end = self.watch(&mut running.child, &drain, inputs, enough, &mut transcript)?;
        drop(running);
        let printed = drain.finish();
        let Transcript { mut run, has_started, last_report } = transcript;
        run.printed = printed.tail;
        run.most_printed = printed.most_bytes;

        if matches!(end, End::Exited(status) if could_not_write(status)) {
            return Err(self.scratch.unwritable("there is no room for the attempt's answers"));
        }
        if !has_started {
            return Err(cannot_start(format!("it did not start: {}", run.printed.trim())));
        }
        let stop = match end {
            End::Answered => return Ok(run),
            _ if printed.bytes > OUTPUT_MIB << 20 => Stop::Output,
            End::Stopped(stop) => stop,
            End::Exited(status) => {
                self.timed_out(status, last_report.as_deref()).unwrap_or_else(|| {
                    let death = Death { report: last_report.as_deref(), printed: &mut run.printed };
                    explain(death).unwrap_or_else(|| unexplained(status))
                })
            }
        };
        if let Stop::Time(timeout) = stop {
            self.scratch.spend(timeout.limit());
        }
        let is_flood = matches!(stop, Stop::Time(_)) && printed.bytes > FLOOD_BYTES;
        run.stop = Some(if is_flood { Stop::Output } else { stop });
        Ok(run)
    }

    /// Both limits are in microseconds. `tiny_inputs` has the shorter one, and then a `1` for each
    /// input that it holds for.
    fn write_time_limits(&self, inputs: &[&[Value]]) -> Result<(), String> {
        self.scratch.write("time_limit", (self.time_limit.as_micros() as u64).to_le_bytes())?;
        let mut tiny_inputs = format!("{} ", self.tiny_loop_limit.as_micros());
        if self.tiny_loop_limit < self.time_limit {
            for args in inputs {
                tiny_inputs.push(if self.is_tiny(args) { '1' } else { '0' });
            }
        }
        self.scratch.write("tiny_inputs", tiny_inputs)
    }

    fn is_tiny(&self, args: &[Value]) -> bool {
        // The lengths come first, so that a large input is not counted.
        args.iter().all(|arg| arg.items().len() <= TINY_SIZE)
            && self.problem.size(args) <= TINY_SIZE
    }

    fn watch(
        &self,
        child: &mut Child,
        drain: &Drain,
        inputs: &[&[Value]],
        enough: Enough,
        transcript: &mut Transcript,
    ) -> Result<End, String> {
        let file = File::open(self.scratch.path.join("answers")).map_err(cannot_watch)?;
        let mut lines = Lines::new(file, ANSWER_MIB << 20);
        let mut stopwatch = Stopwatch::start(child.id());
        loop {
            // The status comes first, so that no line is written after the last reading.
            let status = child.try_wait().map_err(cannot_watch)?;
            for line in lines.fresh().map_err(cannot_watch)? {
                stopwatch.restart();
                if self.take(&line, inputs, enough, transcript) {
                    return Ok(End::Answered);
                }
            }
            let limit = if transcript.has_started { self.time_limit } else { START_UP };
            if lines.is_full() {
                return Ok(End::Stopped(Stop::Answers));
            } else if let Some(status) = status {
                return Ok(End::Exited(status));
            } else if drain.is_flooded() {
                return Ok(End::Stopped(Stop::Output));
            } else if stopwatch.resident_bytes() > RUNAWAY_BYTES {
                return Ok(End::Stopped(Stop::Memory));
            } else if stopwatch.elapsed() > limit {
                return Ok(End::Stopped(Stop::Time(Timeout::OneCase(limit))));
            }
            stopwatch.wait()?;
        }
    }

    /// Adds a line of the harness's to the transcript. Returns whether the run may end there.
    fn take(
        &self,
        line: &str,
        inputs: &[&[Value]],
        enough: Enough,
        transcript: &mut Transcript,
    ) -> bool {
        transcript.has_started = true;
        transcript.last_report = line.strip_prefix('!').map(String::from);
        let run = &mut transcript.run;
        if let Some((_, fault)) = line.strip_prefix('~').and_then(Fault::reported) {
            run.warnings.push(Warning::TopLevel(fault));
        }
        let Some((figures, text)) = line.strip_prefix('=').and_then(|rest| rest.split_once(' '))
        else {
            return false;
        };
        let mut figures = figures.split(',').map(|figure| figure.parse().unwrap_or(0));
        let cpu = Duration::from_micros(figures.next().unwrap_or(0));
        let call = Duration::from_nanos(figures.next().unwrap_or(0));
        let peak_bytes = figures.next().unwrap_or(0) as usize;
        self.scratch.spend(cpu);
        run.costs.push(Cost { call, peak_bytes });
        let index = run.answers.len();
        let answer = self.signature.read_answer_to(inputs[index], text);
        let is_enough = enough(index, &answer);
        run.answers.push(answer);
        is_enough || run.answers.len() == inputs.len()
    }

    fn timed_out(&self, status: ExitStatus, report: Option<&str>) -> Option<Stop> {
        if signal_of(status) == Some(SIGPROF) {
            return Some(Stop::Time(Timeout::OneCase(self.time_limit)));
        }
        let ("loop", fault) = Fault::reported(report?)? else { return None };
        let line = *fault.lines.first()?;
        Some(Stop::Time(Timeout::TinyLoop { limit: self.tiny_loop_limit, line }))
    }
}

fn cannot_watch(why: io::Error) -> String {
    format!("cannot follow the attempt as it runs: {why}; close some programs and try again")
}

fn could_not_write(status: ExitStatus) -> bool {
    status.code() == Some(CANNOT_WRITE) || signal_of(status) == Some(SIGXFSZ)
}

fn unexplained(status: ExitStatus) -> Stop {
    let has_overflowed = status.code() == Some(WINDOWS_STACK_OVERFLOW)
        || signal_of(status).is_some_and(|signal| BAD_ADDRESS_SIGNALS.contains(&signal));
    let message = if has_overflowed {
        "stack overflow: look for recursion that never reaches a base case".into()
    } else {
        format!("the program exited ({status}) without returning; use `return` to answer")
    };
    Stop::Abort(Fault::unplaced(message))
}

#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status)
}

#[cfg(not(unix))]
fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}
