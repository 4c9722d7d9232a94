//! Shows a long page through the learner's pager.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use super::screen::{Screen, takes_escapes, terminal_size};

impl Screen {
    /// Prints as usual when the text fits, when there is no terminal, or when no pager starts.
    pub fn page(&self, text: &str) {
        let is_capable = io::stdout().is_terminal() && takes_escapes();
        if !is_capable || fits(text) || through_pager(text).is_none() {
            self.line(text);
        }
    }
}

fn fits(text: &str) -> bool {
    terminal_size().is_none_or(|(rows, _)| text.lines().count() < rows)
}

fn through_pager(text: &str) -> Option<()> {
    let chosen = env::var("PAGER").unwrap_or("less".into());
    let mut words = chosen.split_whitespace();
    let mut command = Command::new(words.next()?);
    // Colours pass through, Chinese is shown in any locale, and the page stays after `q`.
    command.env("LESS", env::var("LESS").map_or("-FRX".into(), |own| format!("{own} -R")));
    command.env("LESSCHARSET", env::var("LESSCHARSET").unwrap_or("utf-8".into()));
    let mut pager = command.args(words).stdin(Stdio::piped()).spawn().ok()?;
    // A reader who quits early closes the pipe.
    let _ = writeln!(pager.stdin.take()?, "{text}");
    pager.wait().ok().map(drop)
}
