//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Gives `path` new contents. If that fails, the old contents stay and no part of the new ones does.
/// A file that is there keeps its permissions, and a link keeps pointing at it.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or(path.into());
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let draft = target.with_file_name(format!(".{name}.{}.new", std::process::id()));
    let mut file = File::create(&draft)?;
    let written = keep_permissions(&target, &file)
        .and_then(|()| file.write_all(contents.as_ref()))
        .and_then(|()| fs::rename(&draft, &target));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

fn keep_permissions(target: &Path, draft: &File) -> io::Result<()> {
    match target.metadata() {
        Ok(old) => draft.set_permissions(old.permissions()),
        Err(_) => Ok(()),
    }
}
