//! One small change to an attempt.

use std::ops::Range;

use crate::kata::judge::Attempt;
use crate::kata::judge::slip::SlipKind;

#[derive(Clone, Debug, Default)]
pub struct Edit {
    /// The classic slip that it undoes, if any.
    pub slip: Option<SlipKind>,
    /// The lower, the likelier. 0 is for those that can also mend a lack of speed.
    pub rank: i32,
    /// The lines to look at, counted from 1.
    pub lines: Vec<usize>,
    /// What is wrong there, where the code alone shows it.
    pub reason: Option<String>,
    /// The lines that go, counted from 0.
    pub old: Range<usize>,
    /// The lines that take their place.
    pub new: Vec<String>,
}

impl Edit {
    /// `edits.py` describes a record.
    pub fn read(record: &str) -> Option<Self> {
        let mut rows = record.split('\n');
        let fields: Vec<&str> = rows.next()?.splitn(6, ' ').collect();
        let [slip, rank, lines, first, end, reason] = fields[..] else { return None };
        Some(Self {
            slip: SlipKind::with_id(slip),
            rank: rank.parse().ok()?,
            lines: lines.split(',').filter_map(|line| line.parse().ok()).collect(),
            reason: (!reason.is_empty()).then(|| reason.into()),
            old: first.parse().ok()?..end.parse().ok()?,
            new: rows.map(String::from).collect(),
        })
    }

    pub fn applied(&self, attempt: &Attempt) -> Attempt {
        let mut lines: Vec<&str> = attempt.source.split('\n').collect();
        lines.splice(self.old.clone(), self.new.iter().map(String::as_str));
        attempt.with_source(lines.join("\n"))
    }

    /// Where a line of the edited attempt was before the edit. Both count from 1.
    pub fn origin_of(&self, line: usize) -> usize {
        if line > self.old.start + self.new.len() {
            line + self.old.len() - self.new.len()
        } else if line > self.old.start {
            line.min(self.old.end.max(self.old.start + 1))
        } else {
            line
        }
    }
}
