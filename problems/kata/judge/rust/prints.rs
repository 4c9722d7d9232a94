//! Compiled with a Rust attempt that prints, in the place of standard output. See `gather.rs`.

use std::fmt::{self, Arguments};
use std::io::Write;
use std::sync::{Mutex, Once};

/// A call's first prints are written at once, so they are seen however it ends.
const UNGATHERED_BYTES: usize = 64 << 10;
const BATCH_BYTES: usize = 32 << 10;

static PRINTING: Mutex<Printing> =
    Mutex::new(Printing { bytes_in_this_call: 0, gathered: String::new() });
static HOOKS: Once = Once::new();

struct Printing {
    bytes_in_this_call: usize,
    gathered: String,
}

/// What `write!` prints to.
pub struct Out;

impl Out {
    pub fn write_fmt(&self, words: Arguments) {
        HOOKS.call_once(set_hooks);
        let text = fmt::format(words);
        let Ok(mut printing) = PRINTING.lock() else { return };
        printing.gathered.push_str(&text);
        printing.bytes_in_this_call += text.len();
        if printing.bytes_in_this_call <= UNGATHERED_BYTES || printing.gathered.len() >= BATCH_BYTES
        {
            printing.write();
        }
    }
}

impl Printing {
    fn write(&mut self) {
        let _ = std::io::stderr().write_all(self.gathered.as_bytes());
        self.gathered.clear();
    }
}

fn set_hooks() {
    // SAFETY: this runs once, during a call, and the harness reads it only between calls.
    unsafe { super::harness::AFTER_EACH_CALL = end_call };
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        end_call();
        usual_hook(panic);
    }));
}

fn end_call() {
    if let Ok(mut printing) = PRINTING.lock() {
        printing.write();
        printing.bytes_in_this_call = 0;
    }
}
