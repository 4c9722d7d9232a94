//! Ends the test run when a solution never returns. A thread cannot be stopped, so the process is.

use std::io::Write;
use std::sync::{Mutex, Once};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(10);

static CALLS: Mutex<Vec<(Thread, Instant)>> = Mutex::new(Vec::new());

/// Lives as long as one call of a solution, an oracle or a mistake.
pub struct Watch;

impl Watch {
    pub fn start() -> Self {
        static SPAWN: Once = Once::new();
        SPAWN.call_once(|| drop(thread::spawn(patrol)));
        CALLS.lock().unwrap().push((thread::current(), Instant::now()));
        Self
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let own = thread::current().id();
        CALLS.lock().unwrap().retain(|(thread, _)| thread.id() != own);
    }
}

fn patrol() {
    loop {
        thread::sleep(PATIENCE / 20);
        let calls = CALLS.lock().unwrap();
        if let Some((test, _)) = calls.iter().find(|(_, since)| since.elapsed() > PATIENCE) {
            let name = test.name().unwrap_or("?");
            let message = format!(
                "\ntest {name} ... FAILED\nNo answer after {PATIENCE:?}: look for an endless loop.\n"
            );
            // `eprintln!` would be captured, and lost on exit.
            let _ = std::io::stderr().write_all(message.as_bytes());
            std::process::exit(101);
        }
    }
}
