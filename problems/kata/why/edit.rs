//! One small change to an attempt.

use std::ops::Range;

use super::tool::Tool;
use crate::kata::judge::Attempt;
use crate::kata::judge::process::Harness;
use crate::kata::judge::slip::SlipKind;
use crate::kata::value::Value;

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
    /// The lines that go, counted from 0.
    pub old: Range<usize>,
    /// The lines that take their place.
    pub new: Vec<String>,
}

#[derive(PartialEq)]
pub enum Wanted {
    Slips,
    Every,
}

/// The edits that `edits.py` finds, the likeliest first.
pub fn python_edits(
    harness: Harness,
    attempt: &Attempt,
    wanted: Wanted,
) -> Result<Vec<Edit>, String> {
    let listed = Tool::Edits.output(harness, attempt, &[Value::Bool(wanted == Wanted::Every)])?;
    let records = listed.split_terminator('\0').enumerate();
    Ok(records.filter_map(|(number, record)| Edit::read(number, record)).collect())
}

impl Edit {
    fn read(number: usize, record: &str) -> Option<Self> {
        let mut lines = record.split('\n');
        let [slip, rank, line, first, end] = lines.next()?.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            number,
            slip: SlipKind::with_id(slip),
            rank: rank.parse().ok()?,
            line: line.parse().ok()?,
            old: first.parse().ok()?..end.parse().ok()?,
            new: lines.map(String::from).collect(),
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
}
