//! Reads lines of any length from a terminal.
//!
//! A terminal's own line editor drops what comes after 1,024 or 4,096 bytes, which dictation
//! reaches. So that editor is turned off, and the little that it does is done here.

use std::io::{self, BufRead, IsTerminal, Read};
use std::process::{Command, Stdio};

use super::screen::{Screen, terminal_size};
use crate::kata::text::width;

const CTRL_C: char = '\x03';
const CTRL_D: char = '\x04';
const CTRL_U: char = '\x15';
const CTRL_W: char = '\x17';
const ESCAPE: char = '\x1b';
const BACKSPACES: [char; 2] = ['\x08', '\x7f'];

pub enum Typed {
    Line(String),
    /// The input has ended, after this part of a line.
    End(String),
    Cancelled,
}

/// The terminal, with its line editor off until this is dropped.
pub struct Keyboard<'a> {
    screen: &'a Screen,
    settings: String,
    columns: usize,
    line: String,
    /// How many columns each row of the line takes on the screen.
    rows: Vec<usize>,
    /// What has arrived and is yet to be read, as of the last line's end.
    waiting: String,
}

impl<'a> Keyboard<'a> {
    /// `None` if the input is no terminal, or one that `stty` cannot set.
    pub fn take(screen: &'a Screen) -> Option<Self> {
        if !io::stdin().is_terminal() {
            return None;
        }
        let settings = stty(&["-g"])?;
        // Ctrl-C is read as a key, so that the settings are always put back.
        stty(&["-icanon", "-echo", "-isig", "min", "1", "time", "0"])?;
        let columns = terminal_size().map_or(0, |(_, columns)| columns);
        Some(Self {
            screen,
            settings,
            columns: if columns > 0 { columns } else { screen.renderer.columns },
            line: String::new(),
            rows: vec![0],
            waiting: String::new(),
        })
    }

    pub fn read_line(&mut self) -> Typed {
        let last_key = loop {
            match self.next_key().unwrap_or(CTRL_D) {
                // A Ctrl-D that was typed ahead arrives as a zero.
                key @ ('\n' | '\r' | '\0' | CTRL_C | CTRL_D) => break key,
                CTRL_U => self.erase_while(|_| true),
                CTRL_W => {
                    self.erase_while(char::is_whitespace);
                    self.erase_while(|letter| !letter.is_whitespace());
                }
                ESCAPE => self.skip_escape_sequence(),
                '\t' => self.insert(' '),
                key if BACKSPACES.contains(&key) => self.erase(),
                key if key.is_control() => {}
                key => self.insert(key),
            }
        };
        self.screen.line("");
        self.rows = vec![0];
        let line = std::mem::take(&mut self.line);
        match last_key {
            CTRL_C => Typed::Cancelled,
            '\n' | '\r' => Typed::Line(line),
            _ => Typed::End(line),
        }
    }

    /// The text that came at one go with the last line, as the rest of a paste does.
    pub fn waiting(&self) -> &str {
        &self.waiting
    }

    fn next_key(&mut self) -> Option<char> {
        let mut stdin = io::stdin().lock();
        let (&first, rest) = stdin.fill_buf().ok()?.split_first()?;
        if matches!(first, b'\n' | b'\r') {
            self.waiting = String::from_utf8_lossy(rest).into();
        }
        let length = match first.leading_ones() {
            length @ 2..=4 => length as usize,
            _ => 1,
        };
        let mut bytes = [0; 4];
        stdin.read_exact(&mut bytes[..length]).ok()?;
        String::from_utf8_lossy(&bytes[..length]).chars().next()
    }

    /// Such as an arrow key, which is `ESC [ A`. The Escape key alone has nothing after it.
    fn skip_escape_sequence(&mut self) {
        let mut stdin = io::stdin().lock();
        if let Ok([b'[' | b'O', rest @ ..]) = stdin.fill_buf() {
            let end = rest.iter().position(|byte| (b'@'..=b'~').contains(byte));
            stdin.consume(end.map_or(1, |at| at + 2));
        }
    }

    /// The last column stays empty, since terminals differ on where the cursor is after it.
    fn insert(&mut self, letter: char) {
        let text = letter.to_string();
        let mut used = self.rows.pop().unwrap_or(0);
        if used + width(&text) >= self.columns {
            self.screen.line("");
            self.rows.push(used);
            used = 0;
        }
        self.rows.push(used + width(&text));
        self.line.push(letter);
        self.screen.write(&text);
    }

    fn erase(&mut self) {
        let Some(letter) = self.line.pop() else { return };
        let mut used = self.rows.pop().unwrap_or(0);
        if used == 0 {
            used = self.rows.pop().unwrap_or(0);
            self.screen.write(&format!("\x1b[A\r\x1b[{used}C"));
        }
        let columns = width(&letter.to_string());
        self.rows.push(used.saturating_sub(columns));
        self.screen.write(&"\x08 \x08".repeat(columns));
    }

    fn erase_while(&mut self, is_unwanted: fn(char) -> bool) {
        while self.line.ends_with(is_unwanted) {
            self.erase();
        }
    }
}

impl Drop for Keyboard<'_> {
    fn drop(&mut self) {
        stty(&[&self.settings]);
    }
}

fn stty(arguments: &[&str]) -> Option<String> {
    let output = Command::new("stty").args(arguments).stdin(Stdio::inherit()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}
