//! The file that `--output` names.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::kata::encoding::read_text;
use crate::kata::files;
use crate::kata::home::with_home_folder;

const MAX_EARLIER_BYTES: usize = 256 << 20;

pub struct Output<'a> {
    pub name: &'a str,
    /// Such as `deck`.
    pub noun: &'static str,
    /// Whether a text is an earlier one of these. Nothing else is replaced.
    pub is_ours: fn(&str) -> bool,
}

impl Output<'_> {
    /// Writes it whole, or leaves the file as it was.
    pub fn write(&self, text: &str) -> Result<(), String> {
        let Self { name, noun, .. } = self;
        let path = with_home_folder(PathBuf::from(name)).unwrap_or(name.into());
        let written = match path.metadata() {
            // A device or a pipe cannot be replaced, and has no earlier contents to lose.
            Ok(found) if !found.is_file() => fs::write(&path, text),
            Ok(found) if found.permissions().readonly() => {
                return Err(format!("cannot write {name}: it is read-only; give another name"));
            }
            Ok(_) if !self.may_replace(&path) => {
                return Err(format!(
                    "{name} is not a {noun} from kata, so it is left alone; give another name"
                ));
            }
            _ => files::replace(&path, text),
        };
        written.map_err(|why| format!("cannot write {name}: {why}; fix that, or give another name"))
    }

    fn may_replace(&self, path: &Path) -> bool {
        let Ok(file) = File::open(path) else { return false };
        read_text(file, MAX_EARLIER_BYTES)
            .is_ok_and(|text| text.is_empty() || (self.is_ours)(&text))
    }
}
