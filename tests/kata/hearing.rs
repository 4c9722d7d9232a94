//! `kata explain`, and the same hearing on the spoken card.

use super::learner::Learner;

pub const THIN: &str = "maximise the health that is left";
/// It makes the first two points of 174, and the last two are in `REST`.
pub const START: &str = "so I use DP from the bottom right and each cell is the health I need \
    before I step in";
pub const REST: &str = "take the smaller one minus the room and it is at least one";

fn kept(learner: &Learner, problem: &str) -> Vec<String> {
    let folder = format!("home/explanations/{problem}");
    let Ok(entries) = std::fs::read_dir(learner.root.join(&folder)) else { return Vec::new() };
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names.iter().map(|name| learner.open(&format!("{folder}/{}", name.display()))).collect()
}

/// Of the cards of 174, only the spoken one is due.
fn with_spoken_card_due() -> Learner {
    let learner = Learner::new();
    let mut log = String::from("2026-12-01T07:00:00+08:00 grade lc0174/spoken-explanation 1\n");
    let ids = crate::files::read("tests/fixtures/all-card-ids.txt");
    for id in ids.lines().filter(|id| id.starts_with("lc0174/") && !id.contains("spoken")) {
        log += &format!("2026-12-24T07:00:00+08:00 grade {id} 4\n");
    }
    learner.save("home/log.tsv", log.as_bytes());
    learner
}

#[test]
fn a_second_explanation_shows_its_gain_and_the_sheet_has_it() {
    let learner = Learner::new();
    learner
        .typing("explain 174", THIN)
        .is(0, &["A knight", "Point 1: not heard", "I fill a DP table", "我從終點", "Heard 0 of 4"])
        .lacks(&["Last time"]);
    learner.kata("sheet").is(0, &["heard 0 of 4"]).lacks(&["Often not said", "up from"]);

    learner
        .typing("explain 174", START)
        .is(0, &["Point 2: heard", r#"You said: "need""#, "Heard 2 of 4", THIN, "gained 2 points"]);
    learner
        .kata("sheet")
        .is(0, &["heard 2 of 4, up from 0", "Often not said: I clamp", "結果的下限"])
        .lacks(&["Often not said: I fill"]);

    learner.typing("explain 174", REST).is(0, &["gained 2 points (#3, #4)", "lost 2 points"]);
    learner.kata("sheet").is(0, &["Often not said: I fill"]).lacks(&["Often not said: I clamp"]);
    assert_eq!(kept(&learner, "lc0174"), [THIN, START, REST].map(|text| format!("{text}\n")));
}

#[test]
fn piped_text_is_heard_whole_however_it_was_saved() {
    let lines = format!("\u{FEFF}\r\n{START}\r\n\r\nq\r\n3\r\n{}", REST.replace(' ', "\r\n"));
    Learner::new().typing("explain 174", &lines).is(0, &["Heard 4 of 4"]);
}

#[test]
fn an_empty_or_huge_explanation_is_refused_and_changes_nothing() {
    let learner = Learner::new();
    learner.typing("explain", THIN).is(2, &["name a problem"]);
    learner.typing("explain 174", THIN).is(0, &[]);
    let log = learner.open("home/log.tsv");
    learner.typing("explain 174", " \n\u{200B}\n").is(2, &["is empty"]);
    learner.typing("explain 174", &"字".repeat(10_001)).is(2, &["the most is 10000"]);
    learner.typing("explain 174", &"a ".repeat(1 << 20)).is(2, &["over 1 MiB"]);
    assert_eq!(learner.open("home/log.tsv"), log);
    assert_eq!(kept(&learner, "lc0174").len(), 1);
    learner.typing("explain 174", &"字".repeat(10_000)).is(0, &[]);
}

#[test]
fn with_no_terms_the_words_are_kept_and_nothing_is_scored() {
    let learner = Learner::new();
    learner.typing("explain 2187", "search on \x1b[2J the time").is(0, &["no key points"]);
    learner
        .typing("explain 2187", "again")
        .is(0, &[r"search on \u{1b}[2J the time"])
        .lacks(&["Heard", "\x1b"]);
}

#[test]
fn explaining_after_start_is_a_look() {
    let learner = Learner::new();
    learner.kata("start 174 --python").is(0, &[]);
    learner.typing("explain", THIN).is(0, &["174 Dungeon Game"]);
    assert!(learner.open("home/log.tsv").contains("look\tlc0174"));
}

#[test]
fn the_spoken_card_suggests_a_grade_that_can_be_overruled() {
    for (typed, heard, grade) in [
        (format!("{THIN}\n\n\n"), "Heard 0 of 4", 1),
        (format!("{START}\n\n\n"), "Heard 2 of 4", 2),
        (format!("{START}\n{REST}\n\n\n"), "Heard 4 of 4", 3),
        (format!("{THIN}\n4\n"), "suggested 1 again", 4),
    ] {
        let learner = with_spoken_card_due();
        learner.typing("review", &typed).is(0, &[heard, "Saved 1 grade"]);
        let line = format!("07:00:00+08:00\tgrade\tlc0174/spoken-explanation\t{grade}\n");
        assert!(learner.open("home/log.tsv").contains(&line), "{typed}");
        assert_eq!(kept(&learner, "lc0174").len(), 1);
    }
    for key in ["", "ok"] {
        let learner = with_spoken_card_due();
        learner.typing("review", &format!("{key}\n3\n")).is(0, &["You took", "Saved 1 grade"]);
        assert!(kept(&learner, "lc0174").is_empty());
    }
}

/// Types its standard input once the prompt is up, and says if the terminal was left changed.
#[cfg(unix)]
const TYPIST: &str = "\
import os, pty, subprocess, sys, termios, threading
master, slave = pty.openpty()
before = termios.tcgetattr(slave)
kata = subprocess.Popen(sys.argv[1:], stdin=slave, stdout=slave, stderr=slave)
def finish():
    kata.wait()
    os.write(slave, b'restored\\0' if termios.tcgetattr(slave) == before else b'\\0')
threading.Thread(target=finish).start()
typist = threading.Thread(target=os.write, args=(master, sys.stdin.buffer.read()), daemon=True)
screen = b''
while not screen.endswith(b'\\0'):
    screen += os.read(master, 4096)
    if b'stops):' in screen and typist.ident is None:
        typist.start()
sys.stdout.buffer.write(screen)
sys.exit(kata.returncode)";

#[cfg(unix)]
#[test]
fn a_terminal_takes_a_long_line_and_corrections_and_is_left_as_it_was() {
    let long = format!("{}{START}", "and then um ".repeat(500));
    for (typed, words) in [
        (format!("{long}\r\r"), Some(long.as_str())),
        ("junk\x15use a heap\x17DP 表格\x7f\x1b[D now\x04".into(), Some("use a DP 表 now")),
        ("first part\r\rsecond part\r\r".into(), Some("first part\n\nsecond part")),
        ("so\rq\r\r".into(), Some("so\nq")),
        ("never mind\x03".into(), None),
    ] {
        let learner = Learner::new();
        let mut command = learner.through("python3", &["-c", TYPIST], "explain 174");
        learner.run(&mut command, &typed).is(0, &["restored"]);
        assert_eq!(kept(&learner, "lc0174"), Vec::from_iter(words.map(|it| format!("{it}\n"))));
    }
}
