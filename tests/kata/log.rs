//! Nothing in the log is lost.

use super::learner::Learner;
use crate::files::read;

const LOG: &str = "home/log.tsv";

/// What the sample means. It is released: it must read this way in every later release.
fn holds_the_sample(learner: &Learner) {
    let today = learner.kata("review --list");
    today.is(
        0,
        &[
            "Interview on 2027-01-08",
            "lc0174/mistake/missing_clamp diagnosed",
            "lc0221/transition due",
            "lc0221/spoken-explanation due",
        ],
    );
    today
        .is(
            0,
            &[
                "lc0174/state due",
                "lc0174/mistake/maximize_health due",
                "Re-solve 174",
                "Re-solve 221",
            ],
        )
        .lacks(&["warning"]);
    learner.kata("list").is(0, &["hard Accepted", "medium Time Limit"]);
}

#[test]
fn the_version_1_sample_opens_whole_however_an_editor_saved_it() {
    let (learner, sample) = (Learner::new(), read("tests/fixtures/log-v1.tsv"));
    let gone = "2026-12-24T23:50:00+08:00\tgrade\tlc9999/gone\t3\n";
    for saved in [
        sample.clone(),
        format!("\u{FEFF}{}", sample.replace('\n', "\r\n")),
        sample.trim().replace('\t', "    "),
        sample.clone() + gone,
    ] {
        learner.save(LOG, saved.as_bytes());
        holds_the_sample(&learner);
        learner.typing("review", "\n3\n").is(0, &["Saved 1 grade"]);
        assert!(learner.open(LOG).starts_with(&saved));
        learner.kata("review --list").lacks(&["warning", "missing_clamp"]);
    }
}

#[test]
fn a_line_torn_at_any_byte_is_reported_and_never_misread() {
    let (learner, mut torn, mut count) = (Learner::new(), String::from("# kata-log 1"), 0);
    let samples =
        [1, 2, 3].map(|format| read(format!("tests/fixtures/log-v{format}.tsv"))).concat();
    for line in samples.lines().filter(|line| !line.starts_with('#')) {
        for (length, _) in line.char_indices().skip(1) {
            torn += &format!("\n{}", &line[..length]);
            count += 1;
        }
    }
    learner.save(LOG, torn.as_bytes());
    let report = format!("lines 2, 3, 4, 5, 6, 7, … {} more …", count - 9);
    learner
        .typing("review 174", "\n4\n")
        .is(0, &[&report, "kept"])
        .lacks(&["Interview", "Re-solve"]);
    assert_eq!(learner.open(LOG), torn + "\n2026-12-25T07:00:00+08:00\tgrade\tlc0174/state\t4\n");
}

#[test]
fn bytes_that_are_not_text_damage_only_their_line() {
    let learner = Learner::new();
    learner
        .save(LOG, b"# kata-log 1\n\xFF\x00\n2026-12-24T07:00:00+08:00\tinterview\t2027-01-08\n");
    learner.kata("review --list").is(0, &["line 2 of home/log.tsv", "Interview on 2027-01-08"]);
}

#[test]
fn a_log_that_cannot_be_understood_is_refused_untouched() {
    let learner = Learner::new();
    for (saved, complaint) in
        [(&b"# kata-log 4\nanything"[..], "update kata"), (b"\xFF\xFE#\0", "save it as UTF-8")]
    {
        learner.save(LOG, saved);
        for command in ["list", "review", "review --interview 2027-01-08", "start 174"] {
            learner.typing(command, "\n3\n").is(2, &[complaint]);
        }
        assert_eq!(std::fs::read(learner.root.join(LOG)).unwrap(), saved);
    }
}

#[test]
fn sittings_at_the_same_time_lose_nothing() {
    let learner = Learner::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                learner.typing("review 174", &"\n3\n".repeat(11)).is(0, &["Saved 11 grades"]).code
            });
        }
    });
    assert_eq!(learner.open(LOG).lines().count(), 1 + 4 * 11);
    learner.kata("list").is(0, &[]).lacks(&["warning"]);
}

#[test]
fn the_version_2_sample_opens_whole() {
    let learner = Learner::new();
    learner.save(LOG, read("tests/fixtures/log-v2.tsv").as_bytes());
    learner
        .kata("review --list")
        .is(
            0,
            &["Focus: Grid DP, Graphs", "of your 120 min", "lc0174/state due", "lc0221/state new"],
        )
        .lacks(&["warning", "Resume"]);
}

#[test]
fn the_version_3_sample_opens_whole() {
    let learner = Learner::new();
    let sample = read("tests/fixtures/log-v3.tsv");
    for saved in [sample.replace('\t', "  ").replace('\n', "\r\n"), sample] {
        learner.save(LOG, saved.as_bytes());
        let sheet = learner.kata("sheet --lang en");
        sheet.lacks(&["warning", "221 Maximal"]).is(
            0,
            &[
                "174 Dungeon Game hard · solved, but not at once",
                "62 Unique Paths medium · solved, but not at once",
                "64 Minimum Path Sum medium · failed last time",
                "70 Climbing Stairs easy · solved",
                "200 Number of Islands",
                "Interviewer: 8× the input took 8× the time. Can `search` do it in O(log n)?",
                "\" \" → Runtime Error ✗ true ✓",
            ],
        );
        assert!(sheet.text.contains("\"a  1%\" → true ✗ false ✓"), "{}", sheet.text);
        learner.kata("hint").is(0, &["Hint 2 of 3 · 141"]);
    }
}

#[test]
fn the_format_rises_only_with_an_event_that_needs_it() {
    let (learner, sample) = (Learner::new(), read("tests/fixtures/log-v1.tsv"));
    learner.save(LOG, sample.as_bytes());
    learner.kata("start 62").is(0, &[]);
    assert!(!learner.open(LOG).contains("kata-log 2"));
    learner.kata("review --list --minutes 60 --focus grid").is(0, &[]);
    let log = learner.open(LOG);
    assert!(log.starts_with(&sample) && log.matches("# kata-log 2\n").count() == 1, "{log}");
    assert!(!log.contains("kata-log 3"));
    learner.kata("hint 174").is(0, &[]);
    assert!(learner.open(LOG).starts_with(&format!("{log}# kata-log 3\n")));
}

#[test]
fn two_machines_logs_read_in_time_order_and_repeats_count_once() {
    let laptop = "# kata-log 1
        2026-12-01T10:00:00+08:00 grade lc0174/state 3
        2026-12-24T10:05:00+08:00 check lc0174 - Accepted
        2026-12-24T11:00:00+08:00 interview 2027-01-20\n";
    let desktop = "# kata-log 1
        2026-12-02T09:00:00+08:00 interview 2026-12-28
        2026-12-02T02:05:00Z check lc0174 forward_dp Wrong_Answer\n";
    let learner = Learner::new();
    let screens = |log: &[&str]| {
        learner.save(LOG, log.concat().as_bytes());
        ["list", "review --list", "stats"].map(|command| learner.kata(command).text).concat()
    };
    let joined = screens(&[laptop, desktop, desktop, laptop, desktop]);
    for part in ["Interview on 2027-01-20", "Accepted", "forward_dp, in 1 check"] {
        assert!(joined.contains(part), "{joined}");
    }
    assert_eq!(joined, screens(&[desktop, laptop]));
}

#[test]
fn a_true_repeat_within_one_second_still_counts() {
    let learner = Learner::new();
    for date in ["2027-01-08", "none", "2027-01-08", "2027-01-09"] {
        learner.kata(&format!("review --list --interview {date}"));
        let is_set = learner.kata("review --list").says(&format!("Interview on {date}"));
        assert_eq!(is_set, date != "none", "{date}");
    }
}

#[test]
fn a_line_from_the_future_is_reported_and_hides_no_card() {
    let mut learner = Learner::new();
    learner.save(LOG, b"# kata-log 1\n2027-12-24T10:00:00+08:00\tgrade\tlc0174/state\t3\n");
    learner.typing("review 174", "\n1\n").is(0, &["a future date is on line 2 of home/log.tsv"]);
    learner.now = "2026-12-26T07:00:00+08:00".into();
    learner.kata("review --list --interview 2027-01-08").is(0, &["lc0174/state due"]);
}
