//! The unified diff that makes an edit in the learner's file.

use super::edit::Edit;
use crate::kata::judge::Attempt;

const CONTEXT_LINES: usize = 2;

/// `saved` is the file called `name` as it is on disk, whose line endings are kept. There is no
/// diff if `patch` would count its lines in another way, or if it is not safe to show.
pub fn unified_diff(edit: &Edit, attempt: &Attempt, name: &str, saved: &str) -> Option<String> {
    let code: Vec<&str> = attempt.source.split('\n').collect();
    if saved.split('\n').count() != code.len() {
        return None;
    }
    let saved: Vec<&str> = saved.split_inclusive('\n').collect();
    let ending = if saved.first()?.ends_with("\r\n") { "\r\n" } else { "\n" };
    let old = edit.old.start.min(saved.len())..edit.old.end.min(saved.len());
    let shown = old.start.saturating_sub(CONTEXT_LINES)..(old.end + CONTEXT_LINES).min(saved.len());

    let mut hunk = Hunk::default();
    for &line in &saved[shown.start..old.start] {
        if line.ends_with('\n') {
            hunk.put(' ', &[line]);
        } else {
            // A last line with no ending must get one before another can follow it.
            hunk.put('-', &[line]);
            hunk.put('+', &[format!("{line}{ending}")]);
        }
    }
    let mut next_old = old.start;
    let mut added = Vec::new();
    for line in &edit.new {
        let same = (next_old..old.end).find(|&at| code[at] == line && saved[at].ends_with('\n'));
        let Some(same) = same else {
            added.push(format!("{}{line}{ending}", attempt.margin));
            continue;
        };
        hunk.put('-', &saved[next_old..same]);
        hunk.put('+', &added);
        hunk.put(' ', &[saved[same]]);
        added.clear();
        next_old = same + 1;
    }
    hunk.put('-', &saved[next_old..old.end]);
    hunk.put('+', &added);
    hunk.put(' ', &saved[old.end..shown.end]);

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
