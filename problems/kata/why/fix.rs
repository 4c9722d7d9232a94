//! Edits that are made one after another, and the learner's lines that they point to.

use super::edit::Edit;
use crate::kata::judge::Attempt;

#[derive(Clone)]
pub struct Fix {
    /// The attempt with every edit made.
    pub attempt: Attempt,
    /// Each counts its lines in the code that those before it left.
    pub(super) edits: Vec<Edit>,
}

/// What one edit points to.
pub struct Place {
    /// In the learner's file, counted from 1.
    pub lines: Vec<usize>,
    pub reason: Option<String>,
    /// Whether it only adds lines, so that its line may be right as it stands.
    pub is_addition: bool,
}

impl Fix {
    pub(super) fn none(attempt: &Attempt) -> Self {
        Self { attempt: attempt.clone(), edits: Vec::new() }
    }

    pub(super) fn and(&self, edit: &Edit) -> Self {
        let mut edits = self.edits.clone();
        edits.push(edit.clone());
        Self { attempt: edit.applied(&self.attempt), edits }
    }

    /// From the top of the file down.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (at, edit) in self.edits.iter().enumerate() {
            let mut lines = edit.lines.clone();
            for earlier in self.edits[..at].iter().rev() {
                lines = lines.iter().map(|&line| earlier.origin_of(line)).collect();
            }
            let reason = edit.reason.clone();
            places.push(Place { lines, reason, is_addition: edit.old.is_empty() });
        }
        places.sort_by_key(|place| place.lines.first().copied());
        places
    }

    /// The other edits made to `original`, unless a later one builds on this one.
    pub(super) fn without(&self, dropped: usize, original: &Attempt) -> Option<Self> {
        let mut fix = Self::none(original);
        for edit in &self.edits[..dropped] {
            fix = fix.and(edit);
        }
        let mut gone = self.edits[dropped].clone();
        for edit in &self.edits[dropped + 1..] {
            let mut moved = edit.clone();
            if edit.old.start >= gone.old.start + gone.new.len() {
                let start = edit.old.start + gone.old.len() - gone.new.len();
                moved.old = start..start + edit.old.len();
            } else if let ([with_gone], [with_both]) = (&gone.new[..], &edit.new[..])
                && edit.old == gone.old
                && edit.old.len() == 1
            {
                let plain = fix.attempt.source.split('\n').nth(edit.old.start)?;
                moved.new = vec![with_second_change_alone(plain, with_gone, with_both)?];
                gone.new = edit.new.clone();
            } else if edit.old.end > gone.old.start {
                return None;
            }
            moved.lines = edit.lines.iter().map(|&line| gone.origin_of(line)).collect();
            if edit.old.start < gone.old.start {
                let start = gone.old.start + edit.new.len() - edit.old.len();
                gone.old = start..start + gone.old.len();
            }
            fix = fix.and(&moved);
        }
        Some(fix)
    }
}

/// From a line, the line after one change, and the line after a second that is beside the first.
fn with_second_change_alone(plain: &str, once: &str, twice: &str) -> Option<String> {
    let start = plain.bytes().zip(once.bytes()).take_while(|(one, other)| one == other).count();
    let plain_rest = plain.get(start..)?;
    let once_rest = once.get(start..)?;
    if let Some(head) = twice.strip_suffix(once_rest).filter(|_| !once_rest.is_empty()) {
        return Some(format!("{head}{plain_rest}"));
    }
    let ends = plain_rest.bytes().rev().zip(once_rest.bytes().rev());
    let kept = ends.take_while(|(one, other)| one == other).count();
    let tail = twice.strip_prefix(once.get(..once.len() - kept)?)?;
    Some(format!("{}{tail}", plain.get(..plain.len() - kept)?))
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::{Attempt, Edit, Fix};
    use crate::kata::problem::Toolchain;

    fn edit(line: usize, old: Range<usize>, new: &[&str]) -> Edit {
        let new = new.iter().map(|line| line.to_string()).collect();
        Edit { lines: vec![line], old, new, ..Edit::default() }
    }

    #[test]
    fn one_of_two_changes_to_a_line_can_be_dropped() {
        let original = Attempt::new("", Toolchain::Python, "a == b");
        for (once, expected) in [("a >= b", "a == c"), ("a == c", "a >= b")] {
            let fix =
                Fix::none(&original).and(&edit(1, 0..1, &[once])).and(&edit(1, 0..1, &["a >= c"]));
            assert_eq!(fix.without(0, &original).unwrap().attempt.source, expected);
        }
    }

    #[test]
    fn lines_are_those_of_the_file_whatever_earlier_edits_added() {
        let original = Attempt::new("", Toolchain::Python, "a\nb\nc\nd");
        let fix = Fix::none(&original)
            .and(&edit(2, 1..1, &["x", "y"]))
            .and(&edit(1, 0..1, &[]))
            .and(&edit(5, 4..5, &["D"]));
        assert_eq!(fix.attempt.source, "x\ny\nb\nc\nD");
        let lines: Vec<usize> = fix.places().iter().map(|place| place.lines[0]).collect();
        assert_eq!(lines, [1, 2, 4]);

        let shorter = fix.without(0, &original).unwrap();
        assert_eq!(shorter.attempt.source, "b\nc\nD");
        assert_eq!(shorter.places()[1].lines, [4]);
        assert!(fix.and(&edit(5, 4..5, &["E"])).without(2, &original).is_none());
    }
}
