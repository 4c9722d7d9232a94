//! Shows what the judge is doing, on a terminal, once it has kept the learner waiting for a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::kata::judge::progress;

const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);
const CLEAR_LINE: &str = "\r\x1b[K";

pub fn with_progress<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() || std::env::var("TERM").is_ok_and(|name| name == "dumb") {
        return work();
    }
    let (started, (working, done)) = (Instant::now(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut wait = QUIET;
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let _ = write!(
                    io::stderr(),
                    "{CLEAR_LINE}{} … {} s",
                    progress::get(),
                    started.elapsed().as_secs()
                );
                wait = TICK;
            }
            let _ = write!(io::stderr(), "{}", if wait == TICK { CLEAR_LINE } else { "" });
        });
        let result = work();
        drop(working);
        result
    })
}
