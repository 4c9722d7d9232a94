//! Calls `rustc`, unless its output is newer than all that it was made from.

use std::env;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

pub struct Job<'a> {
    /// The folder to run in. Errors name each file by its path from there.
    pub folder: &'a Path,
    pub crate_root: &'a Path,
    pub output: &'a Path,
    pub flags: &'a [&'a str],
    pub kit: Option<&'a Path>,
}

impl Job<'_> {
    /// Gives the compiler's errors, which it has printed, if there were any.
    pub fn run(&self) -> io::Result<Option<String>> {
        let listing = self.output.with_extension("d");
        if self.is_fresh(&listing)? {
            return Ok(None);
        }
        let started = SystemTime::now();
        let compiled = self.command(&listing).output()?;
        let messages = String::from_utf8_lossy(&compiled.stderr);
        eprint!("{messages}");
        if !compiled.status.success() {
            let _ = fs::remove_file(listing);
            return Ok(Some(messages.into()));
        }
        // An edit that was made during the build must count as newer.
        File::options().write(true).open(self.output)?.set_modified(started)?;
        Ok(None)
    }

    fn command(&self, listing: &Path) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(self.folder).arg(self.crate_root).args(self.flags);
        rustc.arg("-o").arg(self.output).arg(format!("--emit=dep-info={}", listing.display()));
        rustc.arg(format!("--remap-path-prefix={}=", self.folder.display()));
        rustc.args(["--edition=2024", "-Cstrip=symbols", "-Cembed-bitcode=no"]);
        rustc.arg("-Coverflow-checks=on");
        if let Some(kit) = self.kit {
            rustc.arg(format!("--extern=kit={}", kit.display()));
        }
        if !cfg!(debug_assertions) {
            rustc.arg("-Copt-level=1");
        }
        if io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none() {
            rustc.arg("--color=always");
        }
        // Cargo builds the runner again when these change, and so all is built again.
        rustc.args(option_env!("RUSTFLAGS").unwrap_or_default().split_whitespace());
        rustc
    }

    fn is_fresh(&self, listing: &Path) -> io::Result<bool> {
        let (Some(built), Ok(listed)) = (modified(self.output), fs::read_to_string(listing)) else {
            return Ok(false);
        };
        let mut inputs = vec![env::current_exe()?];
        inputs.extend(self.kit.map(PathBuf::from));
        for source in listed.lines().filter_map(|line| line.strip_suffix(':')) {
            inputs.push(self.folder.join(source.replace("\\ ", " ")));
        }
        Ok(inputs.iter().all(|input| modified(input).is_some_and(|changed| changed <= built)))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
