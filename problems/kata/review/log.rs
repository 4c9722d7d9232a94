//! The file `log.tsv`. It is only ever appended to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use super::event::Event;

const HEADER: &str = "# kata-log";
const VERSION: u64 = 1;

pub struct Log(pub PathBuf);

#[derive(Default)]
pub struct Contents {
    pub events: Vec<Event>,
    /// Numbers of the lines that could not be read.
    pub damaged: Vec<usize>,
}

impl Log {
    pub fn read(&self) -> Result<Contents, String> {
        let bytes =
            match File::open(&self.0).and_then(|file| locked_contents(&file, File::lock_shared)) {
                Ok(bytes) => bytes,
                Err(why) if why.kind() == ErrorKind::NotFound => return Ok(Contents::default()),
                Err(why) => return Err(self.cannot("read", &why)),
            };
        let mut contents = Contents::default();
        for (index, line) in lines(&self.supported(&bytes)?).enumerate() {
            match Event::parse(line) {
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
        let opening = match self.supported(&bytes)?.as_str() {
            "" => format!("{HEADER} {VERSION}\n"),
            text if text.ends_with('\n') => String::new(),
            // A torn line is closed, so that it cannot swallow this one.
            _ => "\n".into(),
        };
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
        let version =
            |line: &str| line.strip_prefix(HEADER)?.split_whitespace().next()?.parse::<u64>().ok();
        let newer = lines(&text).filter_map(version).find(|&found| found > VERSION);
        match newer {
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
