//! Measures the notes' terms on `tests/explanations/`, which are model-written and model-labelled.
//!
//! A name is `problem__label__letter.txt`, and a label is `good`, `thin` or `wrong`. With
//! `--nocapture`, the test prints what it heard in each, and then its figures by chapter.

use std::fmt::{self, Display};

use super::{names_in, problems, read};
use crate::kata::note::Note;
use crate::kata::note::chapter::{CHAPTERS, Chapter};
use crate::kata::note::hearing::Explanation;

/// One key point, listened for in one explanation.
struct Trial {
    chapter: &'static Chapter,
    is_good: bool,
    is_heard: bool,
}

#[derive(Default)]
struct Tally {
    heard: usize,
    points: usize,
}

#[derive(Default)]
struct Rates {
    good: Tally,
    others: Tally,
}

impl Rates {
    fn of<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Self {
        let mut rates = Self::default();
        for trial in trials {
            let tally = if trial.is_good { &mut rates.good } else { &mut rates.others };
            tally.heard += usize::from(trial.is_heard);
            tally.points += 1;
        }
        rates
    }

    fn meet_the_target(&self) -> bool {
        let hears_good = self.good.points > 0 && 100 * self.good.heard >= 85 * self.good.points;
        hears_good && self.others.points > 0 && 100 * self.others.heard <= 30 * self.others.points
    }
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {}", self.heard, self.points)
    }
}

impl Display for Rates {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "good {}, thin or wrong {}", self.good, self.others)
    }
}

fn listen_to(name: &str) -> Vec<Trial> {
    let problem = problems().iter().find(|problem| name.starts_with(problem.id())).unwrap();
    let note = Note::parse(problem.note());
    let chapter = Chapter::of(&note).unwrap();
    let is_good = name.contains("__good__");
    let text = read(format!("tests/explanations/{name}"));
    let explanation = Explanation::new(&text);
    let mut trials = Vec::new();
    for (number, point) in (1..).zip(note.key_points()) {
        let hearing = explanation.hear(point.terms);
        println!("{name}, point {number}: {hearing:?}");
        trials.push(Trial { chapter, is_good, is_heard: hearing.is_heard() });
    }
    trials
}

#[test]
fn most_points_are_heard_in_good_explanations_and_few_in_others() {
    let mut trials = Vec::new();
    for name in names_in("tests/explanations") {
        trials.extend(listen_to(&name));
    }
    let mut off_target = Vec::new();
    for chapter in &CHAPTERS {
        let rates = Rates::of(trials.iter().filter(|trial| trial.chapter == chapter));
        println!("{}: {rates}", chapter.english);
        if !rates.meet_the_target() {
            off_target.push(chapter.english);
        }
    }
    println!("All: {}", Rates::of(&trials));
    assert!(off_target.is_empty(), "{off_target:?}");
}
