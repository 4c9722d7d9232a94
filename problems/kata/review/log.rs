//! The file `log.tsv`. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use super::event::Event;
use super::time::Moment;

const HEADER: &str = "# kata-log";
const VERSION: u64 = 2;
/// Two machines' clocks may disagree by this much before an event counts as in the future.
const CLOCK_SLACK_SECONDS: i64 = 24 * 3600;

pub struct Log(pub PathBuf);

#[derive(Default)]
pub struct Contents {
    pub events: Vec<Event>,
    /// Numbers of the lines that could not be read.
    pub damaged: Vec<usize>,
    /// Numbers of the lines whose time has not come. They are not among the events.
    pub future: Vec<usize>,
}

impl Log {
    pub fn read(&self, now: Moment) -> Result<Contents, String> {
        let bytes =
            match File::open(&self.0).and_then(|file| locked_contents(&file, File::lock_shared)) {
                Ok(bytes) => bytes,
                Err(why) if why.kind() == ErrorKind::NotFound => return Ok(Contents::default()),
                Err(why) => return Err(self.cannot("read", &why)),
            };
        let mut contents = Contents::default();
        for (index, line) in lines(&self.supported(&bytes)?).enumerate() {
            match Event::parse(line) {
                Some(event) if event.at.unix_seconds > now.unix_seconds + CLOCK_SLACK_SECONDS => {
                    contents.future.push(index + 1)
                }
                Some(event) => contents.events.push(event),
                None if line.is_empty() || line.starts_with('#') => {}
                None => contents.damaged.push(index + 1),
            }
        }
        Ok(contents)
    }

    /// Returns once the line is on the disk.
    pub fn append(&self, event: &Event) -> Result<(), String> {
        let cannot_write = |why| self.cannot("write", &why);
        self.0.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.0)
            .map_err(cannot_write)?;
        let bytes = locked_contents(&file, File::lock).map_err(cannot_write)?;
        let text = self.supported(&bytes)?;
        // A torn line is closed, so that it cannot swallow this one.
        let mut opening =
            String::from(if text.is_empty() || text.ends_with('\n') { "" } else { "\n" });
        // The format rises only when it must, so an older kata can share the log until then.
        if text.is_empty() || event.kind.format() > format_of(&text).unwrap_or(1) {
            opening += &format!("{HEADER} {}\n", event.kind.format());
        }
        let event = made_distinct(event, &text);
        file.write_all(format!("{opening}{event}\n").as_bytes())
            .and_then(|()| file.sync_data())
            .map_err(cannot_write)
    }

    /// The text, if this release may read it and add to it.
    fn supported(&self, bytes: &[u8]) -> Result<String, String> {
        let path = self.0.display();
        if matches!(
            bytes,
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'#', 0, b' ', ..] | [0, b'#', ..]
        ) {
            return Err(format!(
                "{path} was saved as UTF-16 and is left untouched; save it as UTF-8"
            ));
        }
        let text = String::from_utf8_lossy(bytes).replace('\u{FEFF}', "").replace("\r\n", "\n");
        match format_of(&text).filter(|&found| found > VERSION) {
            Some(newer) => Err(format!(
                "{path} is in format {newer}, and this kata knows format {VERSION}; the \
                 file is left untouched, so update kata"
            )),
            None => Ok(text),
        }
    }

    fn cannot(&self, verb: &str, why: &io::Error) -> String {
        format!(
            "cannot {verb} {}: {why}; fix that, or set KATA_HOME to another folder",
            self.0.display()
        )
    }
}

/// A log that was joined from two, or has grown into a later format, has several headers.
fn format_of(text: &str) -> Option<u64> {
    let number = |line: &str| line.strip_prefix(HEADER)?.split_whitespace().next()?.parse().ok();
    lines(text).filter_map(number).max()
}

/// A line that is repeated counts once, so a true repeat within one second is dated a second on.
/// What follows it must then keep its place.
fn made_distinct(event: &Event, text: &str) -> Event {
    let mut event = event.clone();
    while text.contains(&format!("{event}\n")) || text.contains(&event.at.plus(1).to_string()) {
        event.at = event.at.plus(1);
    }
    event
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim)
}

/// The lock lasts until the file is closed. Where there are no locks, one appended write is still
/// whole.
fn locked_contents(mut file: &File, lock: fn(&File) -> io::Result<()>) -> io::Result<Vec<u8>> {
    let _ = lock(file);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
