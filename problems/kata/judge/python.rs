//! Runs a Python attempt under `harness.py`.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use super::attempt::Attempt;
use super::process::{Death, Harness, MEMORY_MIB, STACK_MIB};
use super::runner::{Enough, Fault, Run, Runner, Stop};
use crate::kata::problem::{Method, Signature};
use crate::kata::shape::Type;
use crate::kata::value::Value;

pub struct Python<'a>(&'a Harness<'a>);

impl<'a> Python<'a> {
    pub fn new(harness: &'a Harness<'a>, attempt: &Attempt) -> Result<Self, String> {
        harness.scratch.write("kata_attempt.py", &attempt.source)?;
        harness.scratch.write("kata_harness.py", include_str!("harness.py"))?;
        harness.scratch.write("nodes.py", include_str!("../shape/glue/nodes.py"))?;
        harness.scratch.write("signature", described(harness.signature))?;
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
                "The file needs `class {}` with:\n    {}",
                self.0.signature.class,
                self.0.signature.python().replace('\n', "\n    ")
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
            write_json(args, signature, &mut json);
            json.push('\n');
        }
        scratch.write("inputs", json)?;

        // `python3` is often a slow shim, so later runs use the interpreter that the first one
        // found.
        let found =
            fs::read_to_string(scratch.0.join("interpreter")).ok().filter(|path| !path.is_empty());
        let mut command = Command::new(found.as_deref().unwrap_or("python3"));
        command.args(["-B", "kata_harness.py"]);
        command.args([MEMORY_MIB, STACK_MIB].map(|mib| (mib << 20).to_string()));
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONUNBUFFERED", "")]);
        command.env_remove("PYTHONIOENCODING").env_remove("PYTHONOPTIMIZE");
        let cannot_start =
            |why| format!("cannot run python3: {why}; install Python 3 and put it on PATH");
        self.0.run(command, inputs, enough, &|death| self.explain(death), &cannot_start)
    }
}

fn write_json(items: &[Value], signature: &Signature, json: &mut String) {
    json.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            json.push(',');
        }
        let _ = match item {
            Value::List(inner) => {
                write_json(inner, signature, json);
                continue;
            }
            Value::Other(name) => write!(json, "{}", signature.method_index(name)),
            scalar => write!(json, "{scalar}"),
        };
    }
    json.push(']');
}

/// The signature as the harness reads it. A type is a `[` for each `Vec`, then its glue's name.
fn described(signature: &Signature) -> String {
    fn tag(kind: Type) -> String {
        let glue = || kind.glue().map_or(String::new(), |glue| glue.name.into());
        kind.item().map_or_else(glue, |item| format!("[{}", tag(item)))
    }
    let text = |text: String| Value::Text(text);
    let method = |method: &Method| {
        Value::List(vec![
            text(signature.python_name(method)),
            Value::List(method.types.iter().map(|&kind| text(tag(kind))).collect()),
            method.output.map_or(Value::Null, |kind| text(tag(kind))),
        ])
    };
    let methods = Value::List(signature.methods.iter().map(method).collect());
    let Signature { kind, class, is_relinked, .. } = signature;
    format!(r#"["{kind:?}","{class}",{methods},{is_relinked}]"#)
}
