//! Reads replies one line at a time, so that a terminal and a pipe behave alike.

use std::io::{self, BufRead, IsTerminal};

use super::render::Style;
use super::screen::Screen;
use crate::kata::text::{is_invisible, plain, wrap};

impl Screen {
    /// The reply, or `None` on `q`, at the end of input, or when nobody sees the question.
    pub fn prompt(&self, text: &str) -> Option<String> {
        let text = wrap(text, self.renderer.columns - 2).join("\n");
        self.write(&format!("\n{} ", self.renderer.paint(Style::Dim, &text)));
        self.reply()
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
        let mut bytes = Vec::new();
        let has_reply = !self.is_closed()
            && io::stdin().lock().read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0);
        if !has_reply || !io::stdin().is_terminal() {
            self.line("");
        }
        // A Chinese input method types full-width digits and letters.
        let reply: String = String::from_utf8_lossy(&bytes)
            .chars()
            .filter(|&letter| !is_invisible(letter))
            .map(plain)
            .collect();
        Some(reply.trim().to_lowercase())
            .filter(|reply| has_reply && reply != "q" && reply != "quit")
    }
}
