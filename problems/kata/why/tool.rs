//! The Python programs with which `why` looks at a Python attempt.

use std::fs;
use std::time::Duration;

use crate::kata::judge::Attempt;
use crate::kata::judge::process::Harness;
use crate::kata::judge::python::Python;
use crate::kata::judge::runner::{Runner, Stop};
use crate::kata::problem::{Case, Kind, Problem};
use crate::kata::value::{Args, Value};

/// CPU time for one input to a tool, which has shorter limits of its own.
const TOOL_TIME: Duration = Duration::from_secs(5);
/// What Python is charged for starting and loading a tool, beyond the time of its calls.
pub const COST_OF_A_TOOL: Duration = Duration::from_millis(60);

const FILES: [(&str, &str); 16] = [
    ("splice.py", include_str!("splice.py")),
    ("slips.py", include_str!("slips.py")),
    ("expressions.py", include_str!("expressions.py")),
    ("statements.py", include_str!("statements.py")),
    ("scopes.py", include_str!("scopes.py")),
    ("branches.py", include_str!("branches.py")),
    ("repeats.py", include_str!("repeats.py")),
    ("results.py", include_str!("results.py")),
    ("misuses.py", include_str!("misuses.py")),
    ("speedups.py", include_str!("speedups.py")),
    ("hot_lines.py", include_str!("hot_lines.py")),
    ("edits.py", include_str!("edits.py")),
    ("timer.py", include_str!("timer.py")),
    ("versions.py", include_str!("versions.py")),
    ("recorder.py", include_str!("recorder.py")),
    ("dry_run.py", include_str!("dry_run.py")),
];

/// The file of each says what it takes and gives.
#[derive(Clone, Copy)]
pub enum Tool {
    DryRun,
    Edits,
    HotLines,
    Versions,
}

impl Tool {
    fn module(self) -> &'static str {
        match self {
            Self::DryRun => "dry_run",
            Self::Edits => "edits",
            Self::HotLines => "hot_lines",
            Self::Versions => "versions",
        }
    }

    /// A runner whose inputs go to the tool, and not to the attempt.
    pub fn runner<'a>(
        self,
        harness: Harness<'a>,
        attempt: &'a Attempt,
    ) -> Result<Python<'a>, String> {
        for (name, text) in FILES {
            harness.scratch.write(name, text)?;
        }
        let mut python = Python::new(harness, attempt)?;
        python.tool = Some(self.module());
        Ok(python)
    }

    /// Runs the tool once, and reads the file that it writes. That is empty if the attempt defeats it.
    pub fn output(
        self,
        harness: Harness,
        attempt: &Attempt,
        input: &[Value],
    ) -> Result<String, String> {
        harness.scratch.write(self.module(), "")?;
        let runner = self.runner(Harness { time_limit: TOOL_TIME, ..harness }, attempt)?;
        let run = runner.run_all(&[input])?;
        harness.scratch.spend(COST_OF_A_TOOL);
        if let Some(Stop::Crash(fault)) = run.stop
            && fault.lines.is_empty()
            && fault.message.starts_with("OSError")
        {
            return Err(harness.scratch.unwritable(fault.message));
        }
        Ok(fs::read_to_string(harness.scratch.path.join(self.module())).unwrap_or_default())
    }
}

/// A case's input for a harness that does both halves of a round trip in one call.
pub fn whole_input(problem: &Problem, case: &Case) -> Args {
    let mut input = case.args.clone();
    if problem.signature.kind == Kind::RoundTrip {
        input.insert(0, Value::Other("both".into()));
    }
    input
}
