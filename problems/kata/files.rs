//! Writes a file whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Gives `path` new contents. If that fails, the old contents stay and no part of the new ones does.
/// A file that is there keeps its permissions, and a link keeps pointing at it.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    Draft::write(path, contents)?.commit()
}

/// The new contents of a file, written beside it. It is removed if it is dropped uncommitted, so
/// several files can all be written before any of them changes.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn write(target: &Path, contents: impl AsRef<[u8]>) -> io::Result<Self> {
        let target = target.canonicalize().unwrap_or(target.into());
        let (draft, mut file) = Self::create(&target, &File::options())?;
        if let Ok(old) = target.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(contents.as_ref())?;
        Ok(draft)
    }

    /// For a new file with the text of `source`: nobody may read it who may not read that.
    pub fn copy_of(source: &Path, target: &Path, contents: impl AsRef<[u8]>) -> io::Result<Self> {
        let (draft, mut file) = Self::create(target, &as_private_as(source)?)?;
        file.write_all(contents.as_ref())?;
        Ok(draft)
    }

    /// For a new file, which takes the place of whatever has its name: even of a link.
    pub fn anew(target: &Path, contents: impl AsRef<[u8]>) -> io::Result<Self> {
        let (draft, mut file) = Self::create(target, &File::options())?;
        file.write_all(contents.as_ref())?;
        Ok(draft)
    }

    pub fn commit(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }

    fn create(target: &Path, options: &OpenOptions) -> io::Result<(Self, File)> {
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".{name}.{}.new", std::process::id()));
        let file = options.clone().write(true).create(true).truncate(true).open(&path)?;
        Ok((Self { path, target: target.into() }, file))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Its owner may always edit the copy.
#[cfg(unix)]
fn as_private_as(source: &Path) -> io::Result<OpenOptions> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
    let mut options = File::options();
    options.mode(source.metadata()?.mode() & 0o666 | 0o600);
    Ok(options)
}

#[cfg(not(unix))]
fn as_private_as(_: &Path) -> io::Result<OpenOptions> {
    Ok(File::options())
}
