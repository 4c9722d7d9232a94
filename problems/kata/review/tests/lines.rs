//! Events as lines of the log, and what taking one back does.

use crate::kata::problem::{Concern, Remark};
use crate::kata::review::event::{Event, Kind, Points};
use crate::kata::review::history::History;
use crate::kata::review::id::{CardId, ProblemId};
use crate::kata::review::time::{Day, Moment};

const SAMPLES: [&str; 3] = [
    include_str!("../../../../tests/fixtures/log-v1.tsv"),
    include_str!("../../../../tests/fixtures/log-v2.tsv"),
    include_str!("../../../../tests/fixtures/log-v3.tsv"),
];

fn event_lines(log: &str) -> impl Iterator<Item = &str> {
    log.lines().filter(|line| !line.starts_with('#'))
}

fn history(log: &str) -> History {
    History::of(event_lines(log).map(|line| Event::parse(line).expect(line)).collect())
}

#[test]
fn every_released_line_is_written_as_it_was_read() {
    for line in SAMPLES.into_iter().flat_map(event_lines) {
        let written = Event::parse(line).expect(line).to_string();
        assert_eq!(written, line.replace("Z\t", "+00:00\t"));
    }
}

#[test]
fn any_text_survives_a_field() {
    for text in ["", "-", "a\tb\r\nc", "`%41` 100%", "\u{FEFF}\u{1B}[2J\u{85}　中 time", " x "] {
        let remark = Remark { concern: Concern::Time, text: text.into() };
        let kind = Kind::Remark { problem: ProblemId(33), remark };
        let event = Event { at: Moment::noon(Day(20_000)), kind };
        let line = event.to_string();
        assert!(!line.replace('\t', "").contains(char::is_control), "{line:?}");
        assert_eq!(Event::parse(&line.replace('\t', "    ")), Some(event));
    }
}

#[test]
fn the_version_3_sample_keeps_explanations_and_tries_on_any_problem() {
    let history = history(SAMPLES[2]);
    let latest = history.explanations[&ProblemId(174)].last();
    assert_eq!(latest, Some(&Points { heard: vec![1, 2, 4], missed: vec![3] }));
    assert!(history.practice[&ProblemId(2187)].is_solved);
    assert!(!history.practice.contains_key(&ProblemId(221)));
}

#[test]
fn an_undo_takes_back_only_the_latest_such_grade_before_it() {
    let history = history(
        "2026-12-01T07:00:00Z undo lc0001/idea 3\n\
         2026-12-02T07:00:00Z grade lc0001/idea 3\n\
         2026-12-03T07:00:00Z grade lc0001/idea 3\n\
         2026-12-04T07:00:00Z grade lc0001/idea 3\n\
         2026-12-05T07:00:00Z undo lc0001/idea 1\n\
         2026-12-06T07:00:00Z undo lc0001/idea 3\n\
         2026-12-06T07:00:00Z undo lc0001/idea 3",
    );
    let learned = history.cards[&CardId::new(ProblemId(1), "idea")];
    assert_eq!((learned.days_asked, learned.last), (2, Day::parse("2026-12-03").unwrap()));
}
