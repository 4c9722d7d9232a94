//! Shows what the judge is doing, once it has kept the learner waiting.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::screen::takes_escapes;
use crate::kata::judge::progress;

/// On a terminal, one line appears after this long, and is redrawn at each tick.
const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);
/// Elsewhere each line stays, so they are few.
const BETWEEN_LINES: Duration = Duration::from_secs(30);
const CLEAR_LINE: &str = "\r\x1b[K";

pub fn with_progress<T>(work: impl FnOnce() -> T) -> T {
    let can_redraw = io::stderr().is_terminal() && takes_escapes();
    let (working, done) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || if can_redraw { redraw_a_line(&done) } else { add_lines(&done) });
        let result = work();
        drop(working);
        result
    })
}

fn redraw_a_line(done: &Receiver<()>) {
    let started = Instant::now();
    if !is_busy_after(done, QUIET) {
        return;
    }
    loop {
        let _ = write!(io::stderr(), "{CLEAR_LINE}{}", status(started));
        if !is_busy_after(done, TICK) {
            break;
        }
    }
    let _ = write!(io::stderr(), "{CLEAR_LINE}");
}

fn add_lines(done: &Receiver<()>) {
    let started = Instant::now();
    while is_busy_after(done, BETWEEN_LINES) {
        let _ = writeln!(io::stderr(), "{}", status(started));
    }
}

fn is_busy_after(done: &Receiver<()>, wait: Duration) -> bool {
    done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
}

fn status(started: Instant) -> String {
    format!("{} … {} s", progress::get(), started.elapsed().as_secs())
}
