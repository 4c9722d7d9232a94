//! The lines that a fix changes, and the unified diff that changes them in the learner's file.

use std::ops::Range;

use crate::kata::judge::Attempt;

const CONTEXT_LINES: usize = 2;

/// Some lines in a row that differ.
pub struct Change<'a> {
    /// The lines that go, counted from 0.
    pub old: Range<usize>,
    pub new: Vec<&'a str>,
}

/// What turns one attempt into the other, keeping as many lines as it can.
pub fn changes<'a>(attempt: &Attempt, fixed: &'a Attempt) -> Vec<Change<'a>> {
    let old: Vec<&str> = attempt.source.split('\n').collect();
    let new: Vec<&str> = fixed.source.split('\n').collect();
    let start = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let kept_at_end = ends.take_while(|(one, other)| one == other).count();
    let old = &old[start..old.len() - kept_at_end];
    let new = &new[start..new.len() - kept_at_end];

    // How many lines `old[i..]` and `new[j..]` have in common.
    let mut common = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let without_one = common[i + 1][j].max(common[i][j + 1]);
            common[i][j] = if old[i] == new[j] { common[i + 1][j + 1] + 1 } else { without_one };
        }
    }
    let mut found = vec![Change { old: start..start, new: Vec::new() }];
    let mut i = 0;
    let mut j = 0;
    while let Some(change) = found.last_mut().filter(|_| i < old.len() || j < new.len()) {
        if old.get(i) == new.get(j) {
            i += 1;
            j += 1;
            found.push(Change { old: start + i..start + i, new: Vec::new() });
        } else if j == new.len() || i < old.len() && common[i + 1][j] >= common[i][j + 1] {
            i += 1;
            change.old.end += 1;
        } else {
            change.new.push(new[j]);
            j += 1;
        }
    }
    found.retain(|change| !change.old.is_empty() || !change.new.is_empty());
    found
}

/// `saved` is the file called `name` as it is on disk, whose line endings are kept. There is no
/// diff if `patch` would count its lines in another way, or if it is not safe to show.
pub fn unified_diff(fixed: &Attempt, attempt: &Attempt, name: &str, saved: &str) -> Option<String> {
    if saved.split('\n').count() != attempt.source.split('\n').count() {
        return None;
    }
    let saved: Vec<&str> = saved.split_inclusive('\n').collect();
    let ending = if saved.first()?.ends_with("\r\n") { "\r\n" } else { "\n" };
    let changes = changes(attempt, fixed);
    let first = changes.first()?.old.start.min(saved.len()).saturating_sub(CONTEXT_LINES);
    let shown = first..(changes.last()?.old.end + CONTEXT_LINES).min(saved.len());

    let mut hunk = Hunk::default();
    let mut done = shown.start;
    for Change { old, new } in &changes {
        let old = old.start.min(saved.len())..old.end.min(saved.len());
        for &line in &saved[done..old.start] {
            if line.ends_with('\n') {
                hunk.put(' ', &[line]);
            } else {
                // A last line with no ending must get one before another can follow it.
                hunk.put('-', &[line]);
                hunk.put('+', &[format!("{line}{ending}")]);
            }
        }
        done = old.end;
        hunk.put('-', &saved[old]);
        for line in new {
            hunk.put('+', &[format!("{}{line}{ending}", attempt.margin)]);
        }
    }
    hunk.put(' ', &saved[done..shown.end]);

    if hunk.text.contains(|letter: char| letter.is_control() && !"\t\r\n".contains(letter)) {
        return None;
    }
    let start = shown.start + 1;
    let range = format!("-{start},{} +{start},{}", shown.len(), hunk.new_count);
    // A tab tells `patch` where a name with spaces ends.
    let tab = if name.contains(' ') { "\t" } else { "" };
    Some(format!("--- {name}{tab}\n+++ {name}{tab}\n@@ {range} @@\n{}", hunk.text))
}

#[derive(Default)]
struct Hunk {
    text: String,
    /// How many of its lines are in the file afterwards.
    new_count: usize,
}

impl Hunk {
    fn put(&mut self, mark: char, lines: &[impl AsRef<str>]) {
        for line in lines {
            self.text.push(mark);
            self.text.push_str(line.as_ref());
            if !line.as_ref().ends_with('\n') {
                self.text.push_str("\n\\ No newline at end of file\n");
            }
            if mark != '-' {
                self.new_count += 1;
            }
        }
    }
}
