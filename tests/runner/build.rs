//! Calls `rustc`, unless its output is newer than all that it was made from.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, io};

pub struct Builder {
    root: PathBuf,
    out: PathBuf,
    /// Two runs at once take turns to build.
    lock: File,
}

impl Builder {
    /// Builds beside the runner, whose name differs with the profile and the compiler.
    pub fn new(root: &Path) -> io::Result<Self> {
        let out = env::current_exe()?.with_extension("problems");
        fs::create_dir_all(&out)?;
        let lock = File::create(out.join("lock"))?;
        Ok(Self { root: root.into(), out, lock })
    }

    pub fn everything(&self) -> io::Result<PathBuf> {
        let mut rustc = self.rustc("problems/mod.rs".as_ref(), "all");
        rustc.args(["--test", "-Ccodegen-units=4096", &self.incremental()]);
        self.build("all", rustc, None)
    }

    pub fn one_problem(&self, module: &str) -> io::Result<PathBuf> {
        let mut rustc = self.rustc("tests/runner/kit.rs".as_ref(), "kit");
        rustc.args(["--crate-type=rlib", "-Aunused", "-Cdebug-assertions=off"]);
        let kit = self.build("libkit.rlib", rustc, None)?;

        let crate_root = self.out.join(format!("{module}.rs"));
        let source = format!(
            "#[macro_use] #[path = {:?}] mod macros; use kit::*; #[path = {:?}] pub mod {module};",
            self.root.join("problems/kata/problem/macros.rs"),
            self.root.join(format!("problems/{module}/mod.rs")),
        );
        write_if_changed(&crate_root, source.as_bytes())?;
        let mut rustc = self.rustc(&crate_root, module);
        rustc.args(["--test", "-Adead_code", &self.incremental()]);
        rustc.arg(format!("--extern=kit={}", kit.display()));
        self.build(module, rustc, Some(&kit))
    }

    fn incremental(&self) -> String {
        format!("-Cincremental={}", self.out.join("incremental").display())
    }

    fn rustc(&self, crate_root: &Path, name: &str) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&self.root).arg(crate_root).args(["--crate-name", name]);
        rustc.args(["--edition=2024", "-Cstrip=symbols", "-Cembed-bitcode=no"]);
        rustc
            .arg("-Coverflow-checks=on")
            .arg(format!("--remap-path-prefix={}/=", self.root.display()));
        if !cfg!(debug_assertions) {
            rustc.arg("-Copt-level=1");
        }
        rustc.args(option_env!("RUSTFLAGS").unwrap_or_default().split_whitespace());
        rustc
    }

    fn build(&self, name: &str, mut rustc: Command, library: Option<&Path>) -> io::Result<PathBuf> {
        let output = self.out.join(name);
        let listing = self.out.join(format!("{name}.d"));
        self.lock.lock()?;
        if !self.is_fresh(&output, &listing, library)? {
            let started = SystemTime::now();
            rustc.arg("-o").arg(&output).arg(format!("--emit=link,dep-info={}", listing.display()));
            if !rustc.status()?.success() {
                return Err(io::Error::other("error: could not compile the tests"));
            }
            // An edit that was made during the build must count as newer.
            File::options().write(true).open(&output)?.set_modified(started)?;
        }
        self.lock.unlock()?;
        Ok(output)
    }

    fn is_fresh(&self, output: &Path, listing: &Path, library: Option<&Path>) -> io::Result<bool> {
        let (Some(built), Ok(listed)) = (modified(output), fs::read_to_string(listing)) else {
            return Ok(false);
        };
        let mut inputs = vec![env::current_exe()?];
        inputs.extend(library.map(PathBuf::from));
        for source in listed.lines().filter_map(|line| line.strip_suffix(':')) {
            inputs.push(self.root.join(source.replace("\\ ", " ")));
        }
        Ok(inputs.iter().all(|input| modified(input).is_some_and(|changed| changed <= built)))
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn write_if_changed(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    fs::write(path, contents)
}
