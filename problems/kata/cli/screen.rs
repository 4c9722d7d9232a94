//! Standard output and standard error: their width, their colour, and a reader who has gone.

use std::cell::{Cell, OnceCell};
use std::env;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::Command;

use super::render::{Renderer, Style};
use crate::kata::note::{Block, Language};
use crate::kata::text::{harmless, width, wrap};

pub struct Screen {
    pub renderer: Renderer,
    failure: OnceCell<io::Error>,
    /// A line that was read at one prompt, and answers the next.
    unread: Cell<Option<String>>,
}

impl Screen {
    pub fn new() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let is_colour_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let asked = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let columns = asked
            .or_else(|| is_terminal.then(terminal_size)?.map(|(_, columns)| columns))
            .filter(|&columns| columns > 0)
            .unwrap_or(80);
        let renderer = Renderer {
            columns: columns.clamp(40, 100),
            has_colour: is_terminal && takes_escapes() && !is_colour_refused,
        };
        Self { renderer, failure: OnceCell::new(), unread: Cell::new(None) }
    }

    pub fn put_back(&self, line: String) {
        self.unread.set(Some(line));
    }

    pub fn take_back(&self) -> Option<String> {
        self.unread.take()
    }

    pub fn write(&self, text: &str) {
        let mut stdout = io::stdout().lock();
        if let Err(why) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            let _ = self.failure.set(why);
        }
    }

    pub fn line(&self, text: &str) {
        self.write(&format!("{text}\n"));
    }

    /// A wrapped paragraph.
    pub fn say(&self, text: &str) {
        self.line(&wrap(text, self.renderer.columns).join("\n"));
    }

    /// A wrapped paragraph under a heading. It may hold the learner's text.
    pub fn indented(&self, text: &str) {
        self.line(&format!(
            "  {}",
            wrap(&harmless(text), self.renderer.columns - 4).join("\n    ")
        ));
    }

    /// A word for someone who is watching while the output goes elsewhere.
    pub fn aside(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "{}", wrap(text, self.renderer.columns).join("\n"));
        }
    }

    pub fn styled(&self, style: Style, text: &str) {
        self.line(&self.renderer.paint(style, text));
    }

    pub fn blocks(&self, blocks: &[Block], language: Option<Language>) {
        let kept = language.map_or_else(|| blocks.to_vec(), |language| language.keep(blocks));
        self.line(&self.renderer.render(&kept));
    }

    pub fn complain(&self, label: &str, message: &str) {
        let text = harmless(&format!("{label}: {message}"));
        let lines: Vec<String> = text.lines().map(|line| self.folded(line)).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }

    /// Unlike `wrap`, it cuts no path and no closing command, since those are copied.
    fn folded(&self, line: &str) -> String {
        if line.starts_with(' ') {
            return line.into();
        }
        let hint = ["run: ", "see: "].iter().filter_map(|word| line.rfind(word)).max();
        let (prose, hint) = line.split_at(hint.unwrap_or(line.len()));
        let mut text = String::new();
        let mut used = 0;
        for word in prose.split_inclusive(' ').chain([hint]).filter(|word| !word.is_empty()) {
            if used > 0 && used + width(word.trim_end()) > self.renderer.columns {
                text = format!("{}\n", text.trim_end());
                used = 0;
            }
            text += word;
            used += width(word);
        }
        text
    }

    pub fn is_closed(&self) -> bool {
        self.failure.get().is_some()
    }

    /// A closed pipe is the reader's choice. Any other failure lost output.
    pub fn finish(&self) -> Result<(), String> {
        match self.failure.get().filter(|why| why.kind() != ErrorKind::BrokenPipe) {
            Some(why) => Err(format!("cannot write the output: {why}; send it somewhere else")),
            None => Ok(()),
        }
    }
}

/// Whether a terminal may be sent colours and cursor movements. Windows' classic console would show
/// them as text.
pub fn takes_escapes() -> bool {
    !cfg!(windows) && !env::var("TERM").is_ok_and(|name| name == "dumb")
}

/// Rows and columns.
pub fn terminal_size() -> Option<(usize, usize)> {
    let output =
        Command::new("stty").arg("size").stdin(File::open("/dev/tty").ok()?).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let (rows, columns) = text.trim().split_once(' ')?;
    Some((rows.parse().ok().filter(|&rows| rows > 0)?, columns.parse().ok()?))
}

/// A path to read. No name can move the cursor, or pass for another line.
pub fn shown(path: &Path) -> String {
    harmless(&path.display().to_string()).replace('\n', r"\n")
}

/// A path as a shell needs it. No program takes it for an option.
pub fn quoted_path(path: impl AsRef<Path>) -> String {
    let path = path.as_ref().to_string_lossy();
    if path.starts_with('-') { quoted(&format!("./{path}")) } else { quoted(&path) }
}

/// A word as a shell needs it, for a command to copy. It holds no control character.
pub fn quoted(word: &str) -> String {
    let is_bare = word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter));
    if is_bare && !word.is_empty() {
        return word.into();
    }
    if harmless(word) == word && !word.contains('\n') {
        return format!("'{}'", word.replace('\'', r"'\''"));
    }
    // Not every shell has $'…', but each has printf.
    let mut format = String::new();
    for byte in word.bytes() {
        if byte.is_ascii_alphanumeric() || b"/._".contains(&byte) {
            format.push(char::from(byte));
        } else {
            format += &format!(r"\{byte:03o}");
        }
    }
    format!("\"$(printf '{format}')\"")
}
