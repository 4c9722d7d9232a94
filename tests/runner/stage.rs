//! Copies a problem with the key in the place of `solution.rs`. Its tests are built from the copy,
//! so they take no answer from a rewrite, and an edit to one does not rebuild them.

use std::path::Path;
use std::{fs, io};

use super::key;

pub fn copy_problem(root: &Path, stage: &Path, module: &str, key: Option<&str>) -> io::Result<()> {
    let table = format!("tests/cases/{module}.rs");
    write_if_changed(&stage.join(&table), &read(&root.join(&table))?)?;

    let folder = Path::new("problems").join(module);
    for entry in fs::read_dir(root.join(&folder))? {
        let path = folder.join(entry?.file_name());
        let contents = match key {
            Some(rust) if path.ends_with("solution.rs") => {
                format!("{}\n\n{rust}\n", key::imports_for(rust).unwrap_or_default()).into_bytes()
            }
            _ if root.join(&path).is_file() => read(&root.join(&path))?,
            _ => continue,
        };
        write_if_changed(&stage.join(&path), &contents)?;
    }
    for entry in fs::read_dir(stage.join(&folder))? {
        let path = folder.join(entry?.file_name());
        if !root.join(&path).exists() {
            fs::remove_file(stage.join(path))?;
        }
    }
    Ok(())
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
        .map_err(|why| io::Error::other(format!("error: cannot read {}: {why}", path.display())))
}

/// An unchanged file keeps its time, so nothing is rebuilt for it.
pub fn write_if_changed(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, contents)
}
