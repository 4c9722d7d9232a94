//! A failed read or write loses nothing, and nothing runs or is replaced unasked.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::learner::{Learner, Screen, python_174};
use super::own_notes::{adding, back};
use super::terminal::on_a_terminal;

/// Runs a command where no file may grow past this many blocks of 512 bytes.
fn on_a_full_disk(learner: &Learner, blocks: usize, words: &str) -> Screen {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {words} 2>&1");
    let output = learner.through("sh", &["-c", &script], "").output().unwrap();
    Screen { code: output.status.code().unwrap(), text: String::from_utf8(output.stdout).unwrap() }
}

/// Every file in a folder and below it, hidden ones too.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(contents(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

fn note(number: u32, state: &str) -> String {
    format!("# LC {number} Far Away\n## State\n{state}\n")
}

#[test]
fn a_full_disk_changes_no_file() {
    let learner = adding("day.md", &note(9001, "first"));
    learner.kata("start 174").is(0, &[]);
    learner.save("home/lc0174_dungeon_game.rs", b"my attempt");
    learner.save("day.md", note(9001, &"long ".repeat(400)).as_bytes());
    learner.kata("export anki --output deck.txt").is(0, &[]);
    learner.kata("sheet blind75 --output sheet.html").is(0, &[]);
    // One block has room for the blank, and for a part of the log's next line.
    let log = format!("{:#<500}\n", learner.open("home/log.tsv"));
    learner.save("home/log.tsv", log.as_bytes());

    let before = contents(&learner.root);
    for (blocks, words, cause) in [
        (0, "start 174", "cannot write in home"),
        (1, "start 174 --python", "cannot write home/log.tsv"),
        (1, "mock --python", "cannot write home/log.tsv"),
        (1, "hint 174", "cannot write home/log.tsv"),
        (1, "review --list --minutes 30 --focus trees", "cannot write home/log.tsv"),
        (1, "add day.md", "cannot write in home"),
        (8, "export anki --output deck.txt", "cannot write deck.txt"),
        (8, "export anki --output new.txt", "cannot write new.txt"),
        (8, "sheet blind75 --output sheet.html", "cannot write sheet.html"),
    ] {
        on_a_full_disk(&learner, blocks, words).is(2, &[cause, "File too large"]);
        assert!(contents(&learner.root) == before, "{words} changed a file");
    }
}

#[test]
fn a_note_that_cannot_be_read_keeps_the_earlier_deck_and_sheet() {
    let learner = adding("day.md", &note(9001, "my wording"));
    let commands = ["export anki --output deck.txt", "sheet --output sheet.md"];
    for command in commands {
        learner.kata(command).is(0, &[]);
    }
    learner.save("home/notes/lc9001-day.md", &[note(9001, "caf").as_bytes(), b"\xE9"].concat());
    for command in commands.into_iter().chain(["export anki"]) {
        learner.kata(command).is(2, &["lc9001-day.md", "save it as UTF-8"]).lacks(&["#deck"]);
    }
    assert!(learner.open("deck.txt").contains("my wording"));
    assert!(learner.open("sheet.md").contains("my wording"));
}

#[test]
fn a_device_is_written_to_and_a_read_only_file_is_not() {
    let learner = Learner::new();
    let output = learner.command("export anki --output /dev/stdout").output().unwrap();
    assert!(output.stdout.starts_with(b"#separator:Tab\n"));
    learner.save("deck.txt", b"");
    fs::set_permissions(learner.root.join("deck.txt"), Permissions::from_mode(0o444)).unwrap();
    learner.kata("export anki --output deck.txt").is(2, &["read-only"]);
    assert_eq!(learner.open("deck.txt"), "");
}

#[test]
fn a_notes_code_runs_only_when_that_was_asked_for() {
    let runs = |words: &str, reply: Option<&str>| {
        let learner = Learner::new();
        let marker = learner.root.join("ran");
        let code = python_174(&format!("open(r'{}', 'w').close()", marker.display()));
        for name in ["a", "b"] {
            let note = format!("# LC 174 {name}\n## Solution\n```python\n{code}```\n");
            learner.save(&format!("all/{name}.md"), note.as_bytes());
        }
        let screen = match reply {
            Some(reply) => on_a_terminal(&learner, words, reply),
            None => learner.typing(words, "y\n"),
        };
        let questions = screen.is(0, &["Added 2 notes"]).text.matches("[y/N]").count();
        (marker.exists(), questions)
    };
    assert_eq!(runs("add all", None), (false, 0));
    assert_eq!(runs("add all", Some("\n")), (false, 1));
    assert_eq!(runs("add all", Some("y\n")), (true, 1));
    assert_eq!(runs("add all --no-check", Some("")), (false, 0));
}

#[test]
fn a_solution_that_was_not_run_can_be_judged_afterwards() {
    let learner = Learner::new();
    learner.save("a.md", format!("# LC 174\n```python\n{}```\n", python_174("pass")).as_bytes());
    learner.kata("add a.md").is(0, &["No code was run", "--check"]).lacks(&["Accepted"]);
    learner.kata("add a.md --check").is(0, &["Unchanged", "Solution: Accepted"]);
    learner.kata("add a.md --check --no-check").is(2, &["not both"]);
}

#[test]
fn the_same_path_replaces_its_copy_under_any_number() {
    let learner = adding("day.md", &note(470, "mine"));
    learner.save("day.md", note(740, "mine").as_bytes());
    learner.kata("add day.md").is(0, &["Updated 740", "kept: home/archive/notes/lc0470-day/"]);
    learner.kata("add day.md").is(0, &["Unchanged 740"]);
    learner.kata("export anki").is(0, &["lc0740/state"]).lacks(&["lc0470"]);
}

#[test]
fn an_edited_copy_is_replaced_only_on_request() {
    const COPY: &str = "home/notes/lc9001-day.md";
    let learner = adding("day.md", &note(9001, "first"));
    learner.save(COPY, note(9001, "edited").as_bytes());
    for number in [9002, 9001] {
        learner.save("day.md", note(number, "second").as_bytes());
        learner.typing("add day.md", "y\n").is(0, &["Kept the copy", "kata add day.md --replace"]);
    }
    on_a_terminal(&learner, "add day.md", "n\n").is(0, &["Replace the copy?", "Held back 1"]);
    assert!(back(&learner, "lc9001/state").contains("edited"));
    on_a_terminal(&learner, "add day.md", "y\n").is(0, &["Updated"]);
    assert!(back(&learner, "lc9001/state").contains("second"));

    // An edit that was made in both places is no reason to ask.
    for path in [COPY, "day.md"] {
        learner.save(path, note(9001, "third").as_bytes());
    }
    learner.kata("add day.md").is(0, &["Unchanged"]);
    learner.save("day.md", note(9001, "fourth").as_bytes());
    learner.kata("add day.md").is(0, &["Updated"]);
}

#[test]
fn a_private_note_stays_private_and_any_copy_can_be_edited() {
    for (mode, copied) in [(0o600, 0o600), (0o400, 0o600)] {
        let learner = Learner::new();
        for state in ["first", "second"] {
            let _ = fs::remove_file(learner.root.join("day.md"));
            learner.save("day.md", note(9001, state).as_bytes());
            fs::set_permissions(learner.root.join("day.md"), Permissions::from_mode(mode)).unwrap();
            learner.kata("add day.md").is(0, &["Added 1 note"]);
        }
        let mut files = contents(&learner.root.join("home"));
        files.retain(|_, bytes| bytes.starts_with(b"# LC"));
        assert_eq!(files.len(), 3);
        for path in files.keys() {
            assert_eq!(path.metadata().unwrap().mode() & 0o777, copied, "{}", path.display());
        }
    }
}

#[test]
fn a_stored_note_in_unmarked_utf_16_is_converted_once() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let learner = adding("day.md", &note(9001, "狀態"));
        let stored: Vec<u8> = note(9001, "狀態").encode_utf16().flat_map(unit).collect();
        for path in ["day.md", "home/notes/lc9001-day.md", "home/notes/.as-added/lc9001-day.md"] {
            learner.save(path, &stored);
        }
        learner.kata("show 9001").is(0, &["狀態"]).lacks(&["warning"]);
        assert_eq!(learner.open("home/notes/lc9001-day.md"), note(9001, "狀態"));
        learner.kata("add day.md").is(2, &["save it as UTF-8"]);
        let archived = contents(&learner.root.join("home/archive"));
        assert_eq!(Vec::from_iter(archived.into_values()), [stored]);
        learner.save("day.md", note(9001, "new").as_bytes());
        learner.kata("add day.md").is(0, &["Updated"]);
    }
}

#[test]
fn a_printed_command_works_for_any_file_name() {
    let wrong = python_174("pass").replace("max(1, min", "max(0, min");
    for name in ["-x.py", "a\x1b[2J 'b%s\\.py"] {
        let learner = Learner::new();
        learner.save(name, wrong.as_bytes());
        let screen = learner.run(learner.command("check 174 --").arg(name), "");
        screen.is(1, &[]).lacks(&["\x1b"]);
        let words = screen.text.lines().find_map(|line| line.strip_prefix("Next: kata why 174 "));
        let mut cat = Command::new("sh");
        cat.args(["-c", &format!("cat {}", words.unwrap())]).current_dir(&learner.root);
        assert_eq!(learner.run(&mut cat, "").text, wrong);
    }
}

#[test]
fn a_log_past_the_limit_is_refused_untouched() {
    const LENGTH: u64 = 600 << 20;
    let learner = Learner::new();
    learner.save("home/log.tsv", b"# kata-log 1\n");
    let log = File::options().write(true).open(learner.root.join("home/log.tsv")).unwrap();
    log.set_len(LENGTH).unwrap();
    for command in ["list", "start 174", "sheet"] {
        learner.kata(command).is(2, &["over 128 MiB", "left untouched"]);
    }
    assert_eq!(log.metadata().unwrap().len(), LENGTH);
}
