//! A learner with a practice folder and a temporary folder of their own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

const MORNING: &str = "2026-12-25T07:00:00+08:00";

fn unique() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The PATH, led by the folders of the real `python3` and `rustc`. Their shims would add a tenth of
/// a second to each of some hundreds of checks.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let ask = |program: &str, args: [&str; 2]| {
        let answer = Command::new(program).args(args).output().ok()?.stdout;
        Some(Path::new(String::from_utf8(answer).ok()?.trim()).join("bin"))
    };
    let python = ask("python3", ["-c", "import sys; print(sys.prefix)"]);
    let rest = env::var_os("PATH").unwrap_or_default();
    let real = ask("rustc", ["--print", "sysroot"]).into_iter().chain(python);
    env::join_paths(real.chain(env::split_paths(&rest))).unwrap()
});

pub struct Learner {
    pub root: PathBuf,
    pub now: String,
}

impl Learner {
    pub fn new() -> Self {
        let root = env::temp_dir().join(format!("kata 測試 {}-{}", std::process::id(), unique()));
        fs::create_dir_all(root.join("tmp")).unwrap();
        Self { root, now: MORNING.into() }
    }

    pub fn save(&self, name: &str, contents: &[u8]) {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn open(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.root.join(name)).unwrap()).into_owned()
    }

    pub fn temporary_files(&self) -> usize {
        fs::read_dir(self.root.join("tmp")).unwrap().count()
    }

    /// Words are split at spaces, and `␣` is a space within one.
    pub fn command(&self, words: &str) -> Command {
        self.set_up(Command::new(env!("CARGO_BIN_EXE_kata")), words)
    }

    /// The same, for another program to run: `kata` and its words follow these arguments.
    pub fn through(&self, program: &str, arguments: &[&str], words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).arg(env!("CARGO_BIN_EXE_kata"));
        self.set_up(command, words)
    }

    fn set_up(&self, mut command: Command, words: &str) -> Command {
        for word in words.split_whitespace() {
            command.arg(word.replace('␣', " "));
        }
        command.current_dir(&self.root).env("KATA_HOME", "home").env("KATA_NOW", &self.now);
        command
            .env("PATH", &*PATH)
            .env("TMPDIR", self.root.join("tmp"))
            .env_remove("CARGO_PKG_NAME")
            .env_remove("KATA_LANG")
            .env_remove("COLUMNS");
        command
    }

    pub fn kata(&self, words: &str) -> Screen {
        self.typing(words, "")
    }

    pub fn typing(&self, words: &str, typed: &str) -> Screen {
        self.run(&mut self.command(words), typed)
    }

    pub fn run(&self, command: &mut Command, typed: &str) -> Screen {
        let number = unique();
        let (input, output) = (format!("typed-{number}"), format!("screen-{number}"));
        self.save(&input, typed.as_bytes());
        let screen = File::create(self.root.join(&output)).unwrap();
        command.stdin(File::open(self.root.join(input)).unwrap());
        let code =
            finish(command.stderr(screen.try_clone().unwrap()).stdout(screen).spawn().unwrap());
        Screen { code, text: self.open(&output) }
    }

    /// Copies a sample from a folder of `tests`, and runs `words`, its problem and its name.
    pub fn on_sample(&self, words: &str, folder: &str, name: &str) -> Screen {
        let source = crate::files::read(format!("tests/{folder}/{name}"));
        assert!(!source.is_empty(), "there is no tests/{folder}/{name}");
        self.save(name, source.as_bytes());
        self.kata(&format!("{words} {} {name}", &name[..6]))
    }

    /// Saves an attempt under `name`, and checks it.
    pub fn check(&self, words: &str, name: &str, source: &str) -> Screen {
        self.save(name, source.as_bytes());
        self.kata(&format!("check {words} {name}"))
    }
}

impl Drop for Learner {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}

/// Waits for something that should happen soon. The patience only keeps a broken test from hanging.
pub fn eventually(is_done: &mut dyn FnMut() -> bool) -> bool {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(120) {
        if is_done() {
            return true;
        }
        thread::sleep(Duration::from_millis(2));
    }
    false
}

pub fn finish(mut child: Child) -> i32 {
    if !eventually(&mut || child.try_wait().unwrap().is_some()) {
        child.kill().unwrap();
    }
    child.wait().unwrap().code().expect("kata did not exit by itself")
}

pub struct Screen {
    pub code: i32,
    pub text: String,
}

impl Screen {
    /// Whether it says this, wherever the lines were broken.
    pub fn says(&self, part: &str) -> bool {
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        squeezed(&self.text).contains(&squeezed(part))
    }

    #[track_caller]
    pub fn is(&self, code: i32, parts: &[&str]) -> &Self {
        assert_eq!(self.code, code, "\n{}", self.text);
        for part in parts {
            assert!(self.says(part), "`{part}` is not in:\n{}", self.text);
        }
        self
    }

    #[track_caller]
    pub fn lacks(&self, parts: &[&str]) -> &Self {
        for part in parts {
            assert!(!self.says(part), "`{part}` is in:\n{}", self.text);
        }
        self
    }
}

pub fn is_han(letter: char) -> bool {
    ('\u{3400}'..='\u{9FFF}').contains(&letter)
}

/// Columns on a terminal, for the scripts that the notes use.
pub fn width(line: &str) -> usize {
    line.chars().map(|letter| if letter >= '\u{2E80}' { 2 } else { 1 }).sum()
}

/// The answer key. `solution.rs` may have been rewritten.
pub fn rust_of_the_note(module: &str) -> String {
    let note = crate::files::read(format!("notes/{module}.md"));
    crate::key::of(&note).unwrap().into()
}

/// A Rust attempt at 174 that does `first`, and is then right.
pub fn rust_174(first: &str) -> String {
    let solution = rust_of_the_note("lc0174_dungeon_game") + "\n";
    solution.replacen("-> i32 {\n", &format!("-> i32 {{\n{first}\n"), 1)
}

/// The same in Python. In both, `first` is line 3.
pub fn python_174(first: &str) -> String {
    format!(
        "class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        {first}
        need = [inf] * (len(dungeon[0]) - 1) + [1, inf]
        for row in dungeon[::-1]:
            for c in range(len(row))[::-1]:
                need[c] = max(1, min(need[c], need[c + 1]) - row[c])
        return need[0]
"
    )
}
