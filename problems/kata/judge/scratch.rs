//! A temporary folder of one check's own.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::{env, fs, process};

pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self, String> {
        let parent = std::path::absolute(env::temp_dir()).map_err(unwritable)?;
        let mut number = 0;
        loop {
            let path = parent.join(format!("kata-check-{}-{number}", process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Self(path)),
                Err(why) if why.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(why) => return Err(unwritable(why)),
            }
        }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        fs::write(self.0.join(name), contents).map_err(unwritable)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn unwritable(why: std::io::Error) -> String {
    let folder = env::temp_dir();
    format!("cannot write in {}: {why}; set TMPDIR to a writable folder", folder.display())
}
