//! One line of the log, in format 1. Released lines must stay readable for ever.
//!
//! The last field of each kind has a fixed set of values, so a line cut short never reads as valid.

use std::fmt;

use super::fsrs::Grade;
use super::time::{Day, Moment};

/// LeetCode's verdicts. The log writes them with `_` for the spaces.
const VERDICTS: [&str; 7] = [
    "Accepted",
    "Wrong_Answer",
    "Time_Limit_Exceeded",
    "Memory_Limit_Exceeded",
    "Output_Limit_Exceeded",
    "Runtime_Error",
    "Compile_Error",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub at: Moment,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Start {
        problem: String,
        extension: String,
    },
    Check {
        problem: String,
        mistakes: Vec<String>,
        verdict: String,
    },
    Grade {
        card: String,
        grade: Grade,
    },
    /// The date was set, or cleared.
    Interview(Option<Day>),
}

impl Event {
    /// Splits on any blanks, since an editor may turn tabs into spaces.
    pub fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let (time, fields) = fields.split_first()?;
        let kind = match *fields {
            ["start", problem, extension @ ("rs" | "py")] => {
                Kind::Start { problem: problem.into(), extension: extension.into() }
            }
            ["check", problem, mistakes, verdict] if VERDICTS.contains(&verdict) => Kind::Check {
                problem: problem.into(),
                mistakes: mistakes.split(',').filter(|&id| id != "-").map(String::from).collect(),
                verdict: verdict.replace('_', " "),
            },
            ["grade", card, grade] => {
                Kind::Grade { card: card.into(), grade: Grade::parse(grade)? }
            }
            ["interview", "none"] => Kind::Interview(None),
            ["interview", date] => Kind::Interview(Some(Day::parse(date)?)),
            _ => return None,
        };
        Some(Self { at: Moment::parse(time)?, kind })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", self.at)?;
        match &self.kind {
            Kind::Start { problem, extension } => write!(f, "start\t{problem}\t{extension}"),
            Kind::Check { problem, mistakes, verdict } => {
                let mistakes = if mistakes.is_empty() { "-".into() } else { mistakes.join(",") };
                write!(f, "check\t{problem}\t{mistakes}\t{}", verdict.replace(' ', "_"))
            }
            Kind::Grade { card, grade } => write!(f, "grade\t{card}\t{}", *grade as u8),
            Kind::Interview(Some(date)) => write!(f, "interview\t{date}"),
            Kind::Interview(None) => write!(f, "interview\tnone"),
        }
    }
}
