//! One line of the log. Released lines must stay readable for ever.
//!
//! The last field of each kind has a fixed set of values, so a line cut short never reads as valid.

use std::fmt;
use std::ops::RangeInclusive;

use super::focus::Focus;
use super::fsrs::Grade;
use super::time::{Day, Moment};
use crate::kata::note::chapter::CHAPTERS;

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

/// The time that a day may have for practice.
pub const MINUTES: RangeInclusive<usize> = 5..=960;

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
    /// Takes back the latest such grade.
    Undo {
        card: String,
        grade: Grade,
    },
    /// Its cards were asked for by name.
    Ask {
        problem: String,
    },
    Minutes(Option<usize>),
    Focus(Focus),
    Mock {
        problem: String,
        step: MockStep,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MockStep {
    Begun,
    Coding,
    Explaining,
    Ended,
}

impl MockStep {
    const ALL: [Self; 4] = [Self::Begun, Self::Coding, Self::Explaining, Self::Ended];

    fn name(self) -> &'static str {
        ["begun", "coding", "explaining", "ended"][self as usize]
    }
}

impl Kind {
    /// The first format of the log that has it.
    pub fn format(&self) -> u64 {
        match self {
            Self::Start { .. } | Self::Check { .. } | Self::Grade { .. } | Self::Interview(_) => 1,
            _ => 2,
        }
    }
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
            ["undo", card, grade] => Kind::Undo { card: card.into(), grade: Grade::parse(grade)? },
            ["ask", problem, "cards"] => Kind::Ask { problem: problem.into() },
            ["minutes", "none"] => Kind::Minutes(None),
            ["minutes", minutes, "daily"] => {
                Kind::Minutes(Some(minutes.parse().ok().filter(|number| MINUTES.contains(number))?))
            }
            ["focus", chapters, set @ ("all" | "blind75")] => {
                let chapter = |key| CHAPTERS.iter().find(|chapter| chapter.key == key);
                let chapters = chapters.split(',').filter(|&key| key != "-").map(chapter);
                Kind::Focus(Focus {
                    chapters: chapters.collect::<Option<_>>()?,
                    is_blind_75: set != "all",
                })
            }
            ["mock", problem, step] => Kind::Mock {
                problem: problem.into(),
                step: MockStep::ALL.into_iter().find(|known| known.name() == step)?,
            },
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
            Kind::Undo { card, grade } => write!(f, "undo\t{card}\t{}", *grade as u8),
            Kind::Ask { problem } => write!(f, "ask\t{problem}\tcards"),
            Kind::Minutes(Some(minutes)) => write!(f, "minutes\t{minutes}\tdaily"),
            Kind::Minutes(None) => write!(f, "minutes\tnone"),
            Kind::Focus(Focus { chapters, is_blind_75 }) => {
                let keys: Vec<&str> = chapters.iter().map(|chapter| chapter.key).collect();
                let keys = if keys.is_empty() { "-".into() } else { keys.join(",") };
                write!(f, "focus\t{keys}\t{}", if *is_blind_75 { "blind75" } else { "all" })
            }
            Kind::Mock { problem, step } => write!(f, "mock\t{problem}\t{}", step.name()),
        }
    }
}
