//! Calls a solution, an oracle or a mistake, which may panic or take too many steps.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::signature::Signature;
use crate::kata::shape::{calls, glue};
use crate::kata::value::{Data, Reading, Value, typed};

const STEPS: usize = 1_000_000;
const STEPS_PER_CELL: usize = 40;
const STACK_BYTES: usize = 4 << 20;
const STACK_BYTES_PER_CELL: usize = 1 << 10;
/// Enough to recurse down, or to drop, the longest chain that any problem allows.
const DEEP_STACK_BYTES: usize = 512 << 20;

thread_local! {
    static IS_CALLING: Cell<bool> = const { Cell::new(false) };
    static STEPS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
    /// The address past which recursion counts as runaway. Stacks grow downward.
    static STACK_FLOOR: Cell<usize> = const { Cell::new(0) };
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

type Erased = dyn Fn(&[Value], Reading) -> Value + Send + Sync;

pub struct Function(pub(super) Box<Erased>);

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Panic(String),
    TooSlow,
}

impl Function {
    /// `drive` makes the object and calls its methods.
    pub fn of_class(drive: fn(&mut Driver)) -> Self {
        Self(Box::new(move |args, _| {
            let mut driver = Driver { calls: args[0].items(), args: &[], answers: Vec::new() };
            drive(&mut driver);
            Value::List(driver.answers)
        }))
    }

    pub fn of_values(function: fn(&[Value], Reading) -> Value) -> Self {
        Self(Box::new(function))
    }

    pub fn call(&self, signature: &Signature, args: &[Value]) -> Result<Value, Failure> {
        keep_panics_quiet();
        let cells: usize = args.iter().map(Value::cells).sum();
        IS_CALLING.set(true);
        STEPS_LEFT.set(STEPS + STEPS_PER_CELL * cells);
        let room = (STACK_BYTES + STACK_BYTES_PER_CELL * cells).min(DEEP_STACK_BYTES / 2);
        STACK_FLOOR.set((&raw const cells as usize).saturating_sub(room));
        let answer = panic::catch_unwind(AssertUnwindSafe(|| (self.0)(args, signature.reading())));
        glue::forget_given_nodes();
        IS_CALLING.set(false);
        STACK_FLOOR.set(0);
        let is_spent = STEPS_LEFT.replace(usize::MAX) == 0;
        match answer {
            Ok(answer) => Ok(answer),
            Err(_) if is_spent => Err(Failure::TooSlow),
            Err(_) => Err(Failure::Panic(LAST_PANIC.take())),
        }
    }
}

/// Counts one step of a mistake that may be too slow, and ends the call if it is.
pub fn step() {
    let left = STEPS_LEFT.get();
    assert!(left > 0 && &raw const left as usize > STACK_FLOOR.get(), "stack overflow");
    STEPS_LEFT.set(left - 1);
}

/// Runs `work` where a tree that is one long chain cannot overflow the stack.
pub fn spawn_deep<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> std::io::Result<std::thread::JoinHandle<T>> {
    std::thread::Builder::new().stack_size(DEEP_STACK_BYTES).spawn(work)
}

/// Hands a list of calls to an object, and collects its answers.
pub struct Driver<'a> {
    calls: &'a [Value],
    args: &'a [Value],
    answers: Vec<Value>,
}

impl<'a> Driver<'a> {
    pub fn next_method(&mut self) -> Option<&'a str> {
        let method;
        (method, self.args) = calls::split(self.calls.split_off_first()?)?;
        Some(method)
    }

    pub fn argument<T: Data>(&mut self) -> T {
        typed(self.args.split_off_first().unwrap_or(&Value::Null))
    }

    pub fn answer(&mut self, answer: Value) {
        self.answers.push(answer);
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Panic(message) = self { message } else { "too slow" })
    }
}

fn keep_panics_quiet() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if IS_CALLING.get() {
                LAST_PANIC.set(info.to_string().replace('\n', " "));
            } else {
                usual_hook(info);
            }
        }));
    });
}
