//! Start-up against the length of the log.

use crate::measure::{Bench, in_turns};

pub fn run(bench: &Bench) {
    let cards: Vec<&str> = include_str!("../fixtures/all-card-ids.txt").lines().collect();
    for events in [0, 10_000, 100_000] {
        let mut log = String::from("# kata-log 1\n");
        for event in 0..events {
            let day = event / 50;
            let year = 2019 + day / 336;
            let month = 1 + day / 28 % 12;
            let date = 1 + day % 28;
            let card = cards[event % cards.len()];
            let grade = 1 + event % 4;
            log += &format!("{year}-{month:02}-{date:02}T07:00:00+08:00\tgrade\t{card}\t{grade}\n");
        }
        bench.write(&format!("{events}/log.tsv"), &log);
    }
    let list = |home| bench.kata(home, &["review", "--list"]) * 1e3;
    let [empty, short, long] =
        in_turns(21, [&mut || list("0"), &mut || list("10000"), &mut || list("100000")]);
    println!(
        "review --list: {empty:.1} ms empty, {short:.1} ms at 10,000 events, {long:.1} ms at 100,000"
    );
    println!("ten times the events add {:.1}× the time", (long - empty) / (short - empty));
}
