//! Calls a solution, an oracle or a mistake, and turns a panic in it into an error.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::OnInput;
use crate::kata::value::Value;

thread_local! {
    static IS_CALLING: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

pub struct Function(pub(super) OnInput<Value>);

impl Function {
    pub fn call(&self, args: &[Value]) -> Result<Value, String> {
        #[cfg(test)]
        let _watch = crate::checks::watchdog::Watch::start();
        keep_panics_quiet();
        IS_CALLING.set(true);
        let answer = panic::catch_unwind(AssertUnwindSafe(|| (self.0)(args)));
        IS_CALLING.set(false);
        answer.map_err(|_| LAST_PANIC.take())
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
