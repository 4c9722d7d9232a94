//! Shows a long page through the learner's pager.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

use super::screen::{Screen, terminal_size};

impl Screen {
    /// Prints as usual when the text fits, when there is no terminal, or when no pager starts.
    pub fn page(&self, text: &str) {
        let is_long = || terminal_size().is_some_and(|(rows, _)| text.lines().count() >= rows);
        let is_capable = env::var("TERM").map_or(true, |name| name != "dumb");
        if !(io::stdout().is_terminal() && is_capable && is_long() && through_pager(text).is_some())
        {
            self.line(text);
        }
    }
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
