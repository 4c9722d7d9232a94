//! One small change to an attempt, and the diff that makes it.

use std::ops::Range;

use crate::kata::judge::Attempt;
use crate::kata::judge::slip::SlipKind;
use crate::kata::value::{Data, Value};

const CONTEXT: usize = 2;

#[derive(Clone, Debug)]
pub struct Edit {
    /// How a harness knows the edited version.
    pub(super) number: usize,
    /// The classic slip that it undoes, if any.
    pub(super) slip: Option<SlipKind>,
    /// The lower, the likelier. 0 is for those that can also mend a lack of speed.
    pub(super) rank: i32,
    /// The line to look at, counted from 1.
    pub line: usize,
    pub(super) old: Range<usize>,
    pub(super) new: Vec<String>,
}

impl Edit {
    /// From a line that `edits.py` wrote.
    pub(super) fn listed(number: usize, line: &Value) -> Option<Self> {
        let (slip, rank, line, first, end, new) =
            <(String, _, u32, u32, u32, _)>::from_value(line)?;
        Some(Self {
            number,
            slip: SlipKind::with_id(&slip),
            rank,
            line: line as usize,
            old: first as usize..end as usize,
            new,
        })
    }

    /// Whether it only adds lines, so that its line may be right as it stands.
    pub fn is_addition(&self) -> bool {
        self.old.is_empty()
    }

    pub(super) fn applied(&self, attempt: &Attempt) -> Attempt {
        let mut lines: Vec<&str> = attempt.source.split('\n').collect();
        lines.splice(self.old.clone(), self.new.iter().map(String::as_str));
        attempt.with_source(lines.join("\n"))
    }

    /// A unified diff against `saved`, the file as it is on disk, whose line endings it keeps.
    pub fn diff(&self, attempt: &Attempt, saved: &str) -> String {
        let code: Vec<&str> = attempt.source.split('\n').collect();
        let is_as_read = saved.split('\n').count() == code.len();
        let saved: Vec<&str> =
            if is_as_read { saved } else { &attempt.source }.split_inclusive('\n').collect();
        let ending = if saved[0].ends_with("\r\n") { "\r\n" } else { "\n" };
        let old = self.old.start.min(saved.len())..self.old.end.min(saved.len());
        let shown = old.start.saturating_sub(CONTEXT)..(old.end + CONTEXT).min(saved.len());

        let (mut body, mut new_count) = (String::new(), 0);
        let mut put = |mark: char, line: &str| {
            new_count += usize::from(mark != '-');
            let end = if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            body += &format!("{mark}{line}{end}");
        };
        // A last line with no ending must get one before another can follow it.
        let is_extended = old.start == saved.len() && !saved[old.start - 1].ends_with('\n');
        saved[shown.start..old.start - usize::from(is_extended)]
            .iter()
            .for_each(|line| put(' ', line));
        if is_extended {
            put('-', saved[old.start - 1]);
            put('+', &format!("{}{ending}", saved[old.start - 1]));
        }
        let added = |line: &String| format!("{}{line}{ending}", attempt.margin);
        let (mut at, mut waiting) = (old.start, Vec::new());
        for line in &self.new {
            match (at..old.end).find(|&kept| code[kept] == line && saved[kept].ends_with('\n')) {
                Some(kept) => {
                    saved[at..kept].iter().for_each(|line| put('-', line));
                    waiting.drain(..).for_each(|line: String| put('+', &line));
                    put(' ', saved[kept]);
                    at = kept + 1;
                }
                None => waiting.push(added(line)),
            }
        }
        saved[at..old.end].iter().for_each(|line| put('-', line));
        waiting.iter().for_each(|line| put('+', line));
        saved[old.end..shown.end].iter().for_each(|line| put(' ', line));
        let (name, start, old_count) = (&attempt.name, shown.start + 1, shown.len());
        let tab = if name.contains(' ') { "\t" } else { "" };
        format!(
            "--- {name}{tab}\n+++ {name}{tab}\n@@ -{start},{old_count} +{start},{new_count} @@\n{body}"
        )
    }
}
