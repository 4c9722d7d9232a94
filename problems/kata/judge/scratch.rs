//! A temporary folder of one check's own, and the processes that run in it. Neither outlives the
//! check, however that ends.

use std::fmt::Display;
use std::fs::DirBuilder;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{env, fs, process};

/// Reads the group that is running, and acts when its input closes, which even SIGKILL brings.
const JANITOR: &str = r#"while read -r group; do live=$group; done
[ -z "$live" ] || kill -9 "-$live"
rm -rf "$1" || { sleep 1; rm -rf "$1"; }"#;

pub struct Scratch {
    pub path: PathBuf,
    janitor: Option<Child>,
    spent_micros: AtomicU64,
}

impl Scratch {
    pub fn new() -> Result<Self, String> {
        let parent = std::path::absolute(env::temp_dir()).map_err(unwritable)?;
        let mut number = 0;
        let path = loop {
            let path = parent.join(format!("kata-check-{}-{number}", process::id()));
            match private_folder().create(&path) {
                Ok(()) => break path,
                Err(why) if why.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(why) => return Err(unwritable(why)),
            }
        };
        let mut janitor = Command::new("/bin/sh");
        janitor.args(["-c", JANITOR, "kata"]).arg(&path).env("PATH", "/usr/bin:/bin");
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let janitor = in_own_group(&mut janitor).spawn().ok();
        Ok(Self { path, janitor, spent_micros: AtomicU64::new(0) })
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        fs::write(self.path.join(name), contents).map_err(unwritable)
    }

    /// The error for a write in the folder that failed.
    pub fn unwritable(&self, why: impl Display) -> String {
        unwritable(why)
    }

    /// The CPU time that the calls to attempts in this folder have taken.
    pub fn spent(&self) -> Duration {
        Duration::from_micros(self.spent_micros.load(Ordering::Relaxed))
    }

    pub fn spend(&self, time: Duration) {
        self.spent_micros.fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }

    /// Starts a program in the folder. Only one runs at a time.
    pub fn spawn(&self, mut command: Command) -> io::Result<Running<'_>> {
        let child = in_own_group(command.current_dir(&self.path).stdin(Stdio::null())).spawn()?;
        let janitor = self.janitor.as_ref().and_then(|janitor| janitor.stdin.as_ref());
        let running = Running { child, janitor };
        running.tell_janitor(&running.child.id().to_string());
        Ok(running)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
        if let Some(janitor) = &mut self.janitor {
            let _ = janitor.kill();
            let _ = janitor.wait();
        }
    }
}

/// A process that ends, with all that it started, when this is dropped.
pub struct Running<'a> {
    pub child: Child,
    janitor: Option<&'a ChildStdin>,
}

impl Running<'_> {
    fn tell_janitor(&self, group: &str) {
        if let Some(mut janitor) = self.janitor {
            let _ = janitor.write_all(format!("{group}\n").as_bytes());
        }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            unsafe extern "C" {
                safe fn kill(process: i32, signal: i32) -> i32;
            }
            kill(-(self.child.id() as i32), 9);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.tell_janitor("");
    }
}

/// The folder holds a copy of the attempt, which may be for its owner's eyes only.
fn private_folder() -> DirBuilder {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// A group can be killed as one, and Ctrl-C does not reach it.
fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

fn unwritable(why: impl Display) -> String {
    let folder = env::temp_dir();
    format!(
        "cannot write in {}: {why}; set TMPDIR to a writable folder with room in it",
        folder.display()
    )
}
