//! Takes an explanation that is typed, dictated or piped in, as one line or as many.

use std::io::{self, BufRead, IsTerminal};

use super::prompt::as_reply;
use super::screen::Screen;
use super::typing::{Keyboard, Typed};
use crate::kata::encoding::read_text;

/// About ten minutes of speech.
pub const MAX_CHARACTERS: usize = 10_000;
const MAX_PIPED_BYTES: usize = 1 << 20;
/// A text as short as `quit` or `ok` answers a prompt, and explains nothing.
const LONGEST_REPLY: usize = 4;

/// What came at a prompt that takes either an explanation or a key.
pub enum Dictation {
    Words(String),
    /// As `Screen::reply` gives it.
    Reply(Option<String>),
}

impl Screen {
    /// All that is piped in, or what is typed up to an empty line. `None` if they gave up.
    pub fn whole_explanation(&self, prompt: &str) -> Result<Option<String>, String> {
        if !io::stdin().is_terminal() {
            let text = read_text(io::stdin(), MAX_PIPED_BYTES);
            return text.map(Some).map_err(|why| format!("the explanation {why}"));
        }
        Ok(self.paragraph(prompt, |_| false))
    }

    /// It also ends at a grade or a key, which is left for the next prompt.
    pub fn dictation(&self, prompt: &str) -> Dictation {
        let Some(text) = self.paragraph(prompt, is_a_key) else { return Dictation::Reply(None) };
        if text.is_empty() {
            return Dictation::Reply(as_reply(&self.take_back().unwrap_or_default()));
        }
        if text.trim().chars().count() <= LONGEST_REPLY {
            return Dictation::Reply(as_reply(&text));
        }
        Dictation::Words(text)
    }

    /// The lines before an empty one, or before one that `is_for_next_prompt`. `None` on Ctrl-C,
    /// or if the input ends with nothing said.
    fn paragraph(&self, prompt: &str, is_for_next_prompt: fn(&str) -> bool) -> Option<String> {
        let mut keyboard = Keyboard::take(self);
        self.put_question(prompt);
        self.line("");
        let mut text = String::new();
        while !self.is_closed() {
            let line = match keyboard.as_mut().map_or_else(piped_line, Keyboard::read_line) {
                Typed::Line(line) => line,
                Typed::End(line) => return Some(text + &line).filter(|text| !text.is_empty()),
                Typed::Cancelled => return None,
            };
            let is_pasting = keyboard.as_ref().is_some_and(|it| starts_with_words(it.waiting()));
            if !is_pasting && line.trim().is_empty() {
                return Some(text);
            }
            if !is_pasting && is_for_next_prompt(&line) {
                self.put_back(line);
                return Some(text);
            }
            text += &line;
            text.push('\n');
        }
        None
    }
}

/// Why a text cannot be taken as an explanation, if it cannot.
pub fn check(text: &str) -> Result<(), String> {
    let length = text.trim().chars().count();
    if length > MAX_CHARACTERS {
        return Err(format!(
            "the explanation has {length} characters, and the most is {MAX_CHARACTERS}, so it was \
             not taken; say it in about a minute"
        ));
    }
    if !text.contains(char::is_alphanumeric) {
        return Err("the explanation is empty; type it, dictate it, or pipe it in".into());
    }
    Ok(())
}

fn piped_line() -> Typed {
    let mut bytes = Vec::new();
    let _ = io::stdin().lock().read_until(b'\n', &mut bytes);
    let line = String::from_utf8_lossy(&bytes).trim_end().to_string();
    if bytes.is_empty() { Typed::End(line) } else { Typed::Line(line) }
}

fn starts_with_words(text: &str) -> bool {
    let line = text.trim_start().lines().next().unwrap_or_default().trim_end();
    line.chars().count() > LONGEST_REPLY
}

fn is_a_key(line: &str) -> bool {
    matches!(as_reply(line).as_deref(), None | Some("1" | "2" | "3" | "4" | "u" | "undo"))
}
