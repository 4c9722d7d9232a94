//! Measures the notes' terms on `tests/explanations/`, which are model-written and model-labelled.
//!
//! A name is `problem__label__letter.txt`, and a label is `good`, `thin` or `wrong`. With
//! `--nocapture`, the test prints what it heard in each.

use super::{names_in, problems, read};
use crate::kata::note::Note;
use crate::kata::note::hearing::Explanation;

#[derive(Debug, Default)]
struct Tally {
    heard: usize,
    points: usize,
}

#[test]
fn most_points_are_heard_in_good_explanations_and_few_in_others() {
    let mut good = Tally::default();
    let mut others = Tally::default();
    for name in names_in("tests/explanations") {
        let problem = problems().iter().find(|problem| name.starts_with(problem.id())).unwrap();
        let note = Note::parse(problem.note());
        let text = read(format!("tests/explanations/{name}"));
        let explanation = Explanation::new(&text);
        let tally = if name.contains("__good__") { &mut good } else { &mut others };
        for (number, point) in (1..).zip(note.key_points()) {
            if !point.terms.is_empty() {
                let hearing = explanation.hear(point.terms);
                println!("{name}, point {number}: {hearing:?}");
                tally.heard += usize::from(hearing.is_heard());
                tally.points += 1;
            }
        }
    }
    println!("good: {good:?}\nthin or wrong: {others:?}");
    assert!(good.points > 0 && 100 * good.heard >= 85 * good.points, "{good:?}");
    assert!(others.points > 0 && 100 * others.heard <= 30 * others.points, "{others:?}");
}
