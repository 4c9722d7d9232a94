//! Reads replies one line at a time, so that a terminal and a pipe behave alike.

use std::io::{self, BufRead, IsTerminal};

use super::render::Style;
use super::screen::Screen;
use crate::kata::text::{is_invisible, plain, wrap};

impl Screen {
    /// The reply, or `None` on `q`, at the end of input, or when nobody sees the question.
    pub fn prompt(&self, text: &str) -> Option<String> {
        self.put_question(text);
        self.reply()
    }

    pub fn put_question(&self, text: &str) {
        let text = wrap(text, self.renderer.columns - 2).join("\n");
        self.write(&format!("\n{} ", self.renderer.paint(Style::Dim, &text)));
    }

    /// Asks yes or no, where Enter means no. `None` if there is no terminal to ask on.
    pub fn confirm(&self, question: &str) -> Option<bool> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return None;
        }
        let reply = self.prompt(&format!("{question} [y/N]"));
        Some(matches!(reply.as_deref(), Some("y" | "yes")))
    }

    pub fn reply(&self) -> Option<String> {
        if let Some(line) = self.take_back() {
            self.line("");
            return as_reply(&line);
        }
        let mut bytes = Vec::new();
        let has_reply = !self.is_closed()
            && io::stdin().lock().read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0);
        if !has_reply || !io::stdin().is_terminal() {
            self.line("");
        }
        as_reply(&String::from_utf8_lossy(&bytes)).filter(|_| has_reply)
    }
}

/// `None` for `q`. A Chinese input method types full-width digits and letters.
pub fn as_reply(line: &str) -> Option<String> {
    let reply: String = line.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect();
    Some(reply.trim().to_lowercase()).filter(|reply| reply != "q" && reply != "quit")
}
