//! What only a terminal gets.
#![cfg(unix)]

use std::process::Command;

use super::learner::{Learner, Screen};

/// Runs the command on a terminal of 24 rows and 80 columns.
const ON_A_TERMINAL: &str = "\
import pty, sys
pty.spawn(['sh', '-c', 'stty rows 24 cols 80; exec \"$@\"', 'sh', *sys.argv[1:]], stdin_read=lambda _: b'')";

fn on_a_terminal(words: &str, pager: &str) -> Screen {
    let learner = Learner::new();
    let mut command = Command::new("python3");
    command.args(["-c", ON_A_TERMINAL, env!("CARGO_BIN_EXE_kata")]).args(words.split(' '));
    command.env("KATA_HOME", &learner.root).env("PAGER", pager).env("TERM", "xterm");
    learner.run(command.env_remove("KATA_LANG"), "")
}

#[test]
fn only_a_long_page_goes_through_the_pager() {
    let marking = "sed s/^/paged:/";
    on_a_terminal("show 174", marking).is(0, &["paged:A knight"]);
    on_a_terminal("show 174 state", marking).is(0, &["least health"]).lacks(&["paged:"]);
    on_a_terminal("show 174", "no-such-pager").is(0, &["A knight"]);
    let learner = Learner::new();
    learner.run(learner.command("show 174").env("PAGER", marking), "").lacks(&["paged:"]);
}

#[test]
fn the_export_says_which_note_type_to_choose() {
    on_a_terminal("export anki", "").is(0, &["筆記類型請選「基本型」"]);
}
