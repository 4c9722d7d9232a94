//! Runs a Python attempt under `harness.py`.

use std::fmt::Write;
use std::process::Command;
use std::sync::LazyLock;

use super::attempt::Attempt;
use super::dialect::Dialect;
use super::hints;
use super::lexer::{self, Part};
use super::limits::{MEMORY_MIB, STACK_MIB};
use super::process::{Death, Harness};
use super::runner::{Enough, Fault, Run, Runner, Stop, Warning};
use crate::kata::problem::{Signature, Toolchain};
use crate::kata::shape::Type;
use crate::kata::value::Value;

static INTERPRETER: LazyLock<Option<String>> = LazyLock::new(find_interpreter);
/// The learner's own settings must not change a verdict. To Python, an empty one is unset.
const SETTINGS: [(&str, &str); 6] = [
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", ""),
    ("PYTHONIOENCODING", ""),
    ("PYTHONOPTIMIZE", ""),
    ("PYTHONSAFEPATH", ""),
];

const FILES: [(&str, &str); 6] = [
    ("kata_harness.py", include_str!("harness.py")),
    ("loader.py", include_str!("loader.py")),
    ("given.py", include_str!("given.py")),
    ("caller.py", include_str!("caller.py")),
    ("timing.py", include_str!("timing.py")),
    ("nodes.py", include_str!("../../shape/glue/nodes.py")),
];
const TAB_WIDTH: usize = 4;

pub struct Python<'a> {
    harness: Harness<'a>,
    attempt: &'a Attempt,
    remarks: Vec<Warning>,
    /// A module of `kata why`, which then answers the inputs in the attempt's place.
    pub tool: Option<&'static str>,
}

impl<'a> Python<'a> {
    pub fn new(harness: Harness<'a>, attempt: &'a Attempt) -> Result<Self, String> {
        let Harness { scratch, signature, .. } = harness;
        for (name, text) in FILES {
            scratch.write(name, text)?;
        }
        let dialect = Dialect::of(signature, attempt);
        scratch.write("kata_attempt.py", &attempt.source)?;
        scratch.write("untabbed", untabbed(&attempt.source))?;
        scratch.write("signature", described(signature, &dialect))?;
        // Now, while the cases are still being made.
        LazyLock::force(&INTERPRETER);
        Ok(Self { harness, attempt, remarks: dialect.remarks(attempt), tool: None })
    }

    fn explain(&self, death: Death) -> Option<Stop> {
        // Before 3.11, deep recursion that runs out of memory ends the interpreter.
        if death.printed.contains("Cannot recover from MemoryErrors") {
            death.printed.clear();
            return Some(Stop::Memory);
        }
        let (kind, fault) = Fault::reported(death.report?)?;
        Some(match kind {
            "memory" => Stop::Memory,
            "compile" => Stop::Compile(fault),
            "load" => Stop::Load(fault),
            "abort" => Stop::Abort(fault),
            "signature" => {
                Stop::Compile(hints::wrong_signature(self.harness.signature, self.attempt))
            }
            _ => Stop::Crash(fault),
        })
    }
}

impl Runner for Python<'_> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        let Harness { scratch, signature, .. } = self.harness;
        let mut json = String::new();
        for args in inputs {
            write_json(args, signature, &mut json);
            json.push('\n');
        }
        scratch.write("inputs", json)?;

        let Some(interpreter) = &*INTERPRETER else {
            return Err(cannot_run("it is missing or too old".into()));
        };
        let mut command = Command::new(interpreter);
        command.args(["-B", "kata_harness.py"]);
        command.args([MEMORY_MIB, STACK_MIB].map(|mib| (mib << 20).to_string())).args(self.tool);
        command.envs(SETTINGS);
        let mut run =
            self.harness.run(command, inputs, enough, &|death| self.explain(death), &cannot_run)?;
        run.warnings.extend(self.remarks.iter().cloned());
        Ok(run)
    }
}

pub fn is_installed() -> bool {
    INTERPRETER.is_some()
}

/// The first name that runs a Python that is new enough. A name is often a slow shim, so it is
/// asked for the real interpreter.
fn find_interpreter() -> Option<String> {
    const QUESTION: &str = "import sys; assert sys.version_info >= (3, 9); print(sys.executable)";
    for name in ["python3", "python", "py"] {
        let asked = Command::new(name).args(["-S", "-c", QUESTION]).envs(SETTINGS).output();
        if let Ok(answer) = asked
            && answer.status.success()
        {
            return Some(String::from_utf8_lossy(&answer.stdout).trim().into());
        }
    }
    None
}

fn cannot_run(why: String) -> String {
    format!("cannot run python3: {why}; install Python 3.9 or later and put it on PATH")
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

/// The source with the tabs that indent its lines as spaces. A tab in a literal stays.
fn untabbed(source: &str) -> String {
    let parts = lexer::parts(source, Toolchain::Python);
    let mut text = String::with_capacity(source.len());
    // The width of the line so far, while that is all indentation.
    let mut indent = Some(0);
    for (at, letter) in source.char_indices() {
        match (letter, indent) {
            ('\t', Some(width)) if parts[at] == Part::Code => {
                let spaces = TAB_WIDTH - width % TAB_WIDTH;
                text.push_str(&" ".repeat(spaces));
                indent = Some(width + spaces);
                continue;
            }
            (' ', Some(width)) => indent = Some(width + 1),
            ('\n', _) => indent = Some(0),
            _ => indent = None,
        }
        text.push(letter);
    }
    text
}

/// The signature as `caller.py` reads it.
fn described(signature: &Signature, dialect: &Dialect) -> String {
    let mut methods = Vec::new();
    for method in signature.methods {
        methods.push(Value::List(vec![
            Value::Text(dialect.method(method)),
            Value::List(method.types.iter().map(|&kind| Value::Text(tag(kind))).collect()),
            method.output.map_or(Value::Null, |kind| Value::Text(tag(kind))),
        ]));
    }
    let fields = vec![
        Value::Text(format!("{:?}", signature.kind)),
        Value::Text(dialect.class.into()),
        Value::List(methods),
        Value::Bool(signature.is_relinked),
        Value::Bool(dialect.has_interval_objects),
    ];
    Value::List(fields).to_string()
}

/// A `[` for each `Vec` in a type, then the name of its glue, if it has one.
fn tag(kind: Type) -> String {
    match kind.item() {
        Some(item) => format!("[{}", tag(item)),
        None => kind.glue().map_or(String::new(), |glue| glue.kind.python_name().into()),
    }
}
