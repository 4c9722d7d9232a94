//! Holds the memory model to figures from the `fsrs` package; see `fixtures/fsrs_reference.py`.

use crate::kata::review::fsrs::{Grade, Memory};

#[test]
fn the_model_matches_the_reference() {
    let reference = super::read("tests/fixtures/fsrs.tsv");
    assert!(reference.lines().count() > 100);
    let mut memory = Memory::first(Grade::Good);
    for line in reference.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let agrees = |at: usize, ours: f64| {
            assert!(
                (ours / fields[at].parse::<f64>().unwrap() - 1.0).abs() < 1e-9,
                "{line}: column {at} is {ours}"
            )
        };
        let grade = Grade::parse(fields[1]).unwrap();
        memory = match fields[0].parse() {
            Ok(days) => {
                agrees(2, memory.recall(days));
                memory.after(grade, days)
            }
            Err(_) => Memory::first(grade),
        };
        agrees(3, memory.stability);
        agrees(4, memory.difficulty);
        agrees(5, memory.interval(0.9) as f64);
        agrees(6, memory.interval(0.95) as f64);
    }
}
