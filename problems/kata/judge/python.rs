//! Runs a Python attempt under `harness.py`.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use super::attempt::Attempt;
use super::process::{Death, Harness, MEMORY_MIB, STACK_MIB};
use super::runner::{Enough, Fault, Run, Runner, Stop};
use crate::kata::value::Value;

pub struct Python<'a>(&'a Harness<'a>);

impl<'a> Python<'a> {
    pub fn new(harness: &'a Harness<'a>, attempt: &Attempt) -> Result<Self, String> {
        harness.scratch.write("kata_attempt.py", &attempt.source)?;
        harness.scratch.write("kata_harness.py", include_str!("harness.py"))?;
        Ok(Self(harness))
    }

    fn explain(&self, death: Death) -> Option<Stop> {
        let (kind, rest) = death.report?.split_once('\t')?;
        let (lines, message) = rest.split_once('\t')?;
        let lines = lines.split(' ').filter_map(|line| line.parse().ok()).collect();
        let fault = Fault { message: message.into(), lines };
        Some(match kind {
            "memory" => Stop::Memory,
            "compile" => Stop::Compile(fault),
            "abort" => Stop::Abort(fault),
            "signature" => Stop::Compile(Fault::unplaced(format!(
                "The file needs `class Solution` with this method:\n    {}",
                self.0.signature.python()
            ))),
            _ => Stop::Crash(fault),
        })
    }
}

impl Runner for Python<'_> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        let Harness { scratch, signature, .. } = self.0;
        let mut json = String::new();
        for args in inputs {
            for (index, arg) in args.iter().enumerate() {
                let _ = write!(json, "{}{arg}", if index == 0 { '[' } else { ',' });
            }
            json.push_str("]\n");
        }
        scratch.write("inputs", json)?;

        // `python3` is often a slow shim, so later runs use the interpreter that the first one
        // found.
        let found =
            fs::read_to_string(scratch.0.join("interpreter")).ok().filter(|path| !path.is_empty());
        let mut command = Command::new(found.as_deref().unwrap_or("python3"));
        command.args(["-B", "kata_harness.py", &signature.python_name]);
        command.args([MEMORY_MIB, STACK_MIB].map(|mib| (mib << 20).to_string()));
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONUNBUFFERED", "")]);
        command.env_remove("PYTHONIOENCODING").env_remove("PYTHONOPTIMIZE");
        let cannot_start =
            |why| format!("cannot run python3: {why}; install Python 3 and put it on PATH");
        self.0.run(command, inputs.len(), enough, &|death| self.explain(death), &cannot_start)
    }
}
