//! What only a terminal gets.
#![cfg(unix)]

use std::process::Command;

use super::learner::{Learner, Screen};

/// Runs the command on a terminal of 24 rows and 80 columns, and types its standard input there.
const ON_A_TERMINAL: &str = "\
import os, pty, sys
status = pty.spawn(['sh', '-c', 'stty rows 24 cols 80; exec \"$@\"', 'sh', *sys.argv[1:]])
sys.exit(os.waitstatus_to_exitcode(status))";

fn command(learner: &Learner, words: &str) -> Command {
    let mut command = learner.through("python3", &["-c", ON_A_TERMINAL], words);
    command.env("TERM", "xterm");
    command
}

pub fn on_a_terminal(learner: &Learner, words: &str, typed: &str) -> Screen {
    learner.run(&mut command(learner, words), typed)
}

fn with_pager(words: &str, pager: &str) -> Screen {
    let learner = Learner::new();
    learner.run(command(&learner, words).env("PAGER", pager), "")
}

#[test]
fn only_a_long_page_goes_through_the_pager() {
    let marking = "sed s/^/paged:/";
    with_pager("show 174", marking).is(0, &["paged:A knight"]);
    with_pager("show 174 state", marking).is(0, &["least health"]).lacks(&["paged:"]);
    with_pager("show 174", "no-such-pager").is(0, &["A knight"]);
    let learner = Learner::new();
    learner.run(learner.command("show 174").env("PAGER", marking), "").lacks(&["paged:"]);
}

#[test]
fn the_export_says_which_note_type_to_choose() {
    with_pager("export anki", "").is(0, &["筆記類型請選「基本型」"]);
}
