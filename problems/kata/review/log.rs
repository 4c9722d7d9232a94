//! The file `log.tsv`. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use super::event::{Event, Kind};
use super::time::Moment;

const HEADER: &str = "# kata-log";
const VERSION: u64 = 3;
/// More than two million events: a hundred a day for sixty years.
const MAX_BYTES: u64 = 128 << 20;
/// Two machines' clocks may disagree by this much before an event counts as in the future.
const CLOCK_SLACK_SECONDS: i64 = 24 * 3600;

pub struct Log(pub PathBuf);

#[derive(Default)]
pub struct Contents {
    pub events: Vec<Event>,
    /// Numbers of the lines that could not be read.
    pub damaged: Vec<u32>,
    /// Numbers of the lines whose time has not come. They are not among the events.
    pub future: Vec<u32>,
}

impl Log {
    pub fn read(&self, now: Moment) -> Result<Contents, String> {
        let file = match File::open(&self.0) {
            Ok(file) => file,
            Err(why) if why.kind() == ErrorKind::NotFound => return Ok(Contents::default()),
            Err(why) => return Err(self.cannot("read", &why)),
        };
        // A lock lasts until the file is closed. Where there are none, one write is still whole.
        let _ = file.lock_shared();
        let mut contents = Contents::default();
        for (number, line) in (1..).zip(lines(&self.text(&file)?)) {
            match Event::parse(line) {
                Some(event) if event.at.unix_seconds > now.unix_seconds + CLOCK_SLACK_SECONDS => {
                    contents.future.push(number);
                }
                Some(event) => contents.events.push(event),
                None if line.is_empty() || line.starts_with('#') => {}
                None => contents.damaged.push(number),
            }
        }
        Ok(contents)
    }

    /// Adds all of these, or none. It returns once they are on the disk.
    pub fn append(&self, now: Moment, kinds: &[Kind]) -> Result<(), String> {
        let Some(format) = kinds.iter().map(Kind::format).max() else { return Ok(()) };
        let file = self.open_to_append().map_err(|why| self.cannot("write", &why))?;
        let _ = file.lock();
        let text = self.text(&file)?;

        let mut addition = String::new();
        // A torn line is closed, so that it cannot swallow the next.
        if !text.is_empty() && !text.ends_with('\n') {
            addition.push('\n');
        }
        // The format rises only when it must, so an older kata can share the log until then.
        if text.is_empty() || format > format_of(&text).unwrap_or(1) {
            addition += &format!("{HEADER} {format}\n");
        }
        // A repeated line counts once, so a true repeat within one second is dated a second on.
        // What follows it must then keep its place.
        let mut at = now;
        while text.contains(&at.plus(1).to_string())
            || lines_at(at, kinds).iter().any(|line| text.contains(line))
        {
            at = at.plus(1);
        }
        addition.extend(lines_at(at, kinds));
        append_whole(&file, &addition).map_err(|why| self.cannot("write", &why))
    }

    fn open_to_append(&self) -> io::Result<File> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)?;
        }
        File::options().read(true).append(true).create(true).open(&self.0)
    }

    /// The text, if this release may read it and add to it.
    fn text(&self, file: &File) -> Result<String, String> {
        let path = self.0.display();
        let length = file.metadata().map_err(|why| self.cannot("read", &why))?.len();
        if length > MAX_BYTES {
            return Err(format!(
                "{path} is over {} MiB, which no practice reaches, and is left untouched; move \
                 what is not a log out of it",
                MAX_BYTES >> 20
            ));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(|why| self.cannot("read", &why))?;
        // Lines of UTF-8 added to such a file would spoil it for every editor.
        if matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'#', 0, ..] | [0, b'#', ..])
        {
            return Err(format!(
                "{path} was saved as UTF-16 and is left untouched; save it as UTF-8"
            ));
        }
        let mut text = String::from_utf8(bytes)
            .unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into());
        // Each of two logs that were joined may open with a mark. Most have nothing to replace.
        for (odd, usual) in [("\u{FEFF}", ""), ("\r\n", "\n"), ("\r", "\n")] {
            if text.contains(odd) {
                text = text.replace(odd, usual);
            }
        }
        match format_of(&text) {
            Some(newer) if newer > VERSION => Err(format!(
                "{path} is in format {newer}, and this kata knows format {VERSION}; the \
                 file is left untouched, so update kata"
            )),
            _ => Ok(text),
        }
    }

    fn cannot(&self, verb: &str, why: &io::Error) -> String {
        format!(
            "cannot {verb} {}: {why}; fix that, or set KATA_HOME to another folder",
            self.0.display()
        )
    }
}

/// On a full disk, the part that did fit is taken off again.
fn append_whole(mut file: &File, addition: &str) -> io::Result<()> {
    let length = file.metadata()?.len();
    let written = file.write_all(addition.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        let _ = file.set_len(length);
    }
    written
}

fn lines_at(at: Moment, kinds: &[Kind]) -> Vec<String> {
    kinds.iter().map(|kind| format!("{}\n", Event { at, kind: kind.clone() })).collect()
}

/// A log that was joined from two, or has grown into a later format, has several headers.
fn format_of(text: &str) -> Option<u64> {
    let headers = lines(text).filter_map(|line| line.strip_prefix(HEADER));
    headers.filter_map(|rest| rest.split_whitespace().next()?.parse().ok()).max()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim)
}
