//! An event as one line of the log. Released lines must stay readable for ever.
//!
//! The last field of each kind has a fixed set of values, so a line cut short never reads as valid.

use std::fmt;

use super::event::{Event, Failure, HINT_NUMBERS, Kind, MINUTES, MockStep, Outcome, Points};
use super::focus::{Focus, Selection};
use super::fsrs::Grade;
use super::id::{CardId, ProblemId};
use super::time::{Day, Moment};
use crate::kata::note::chapter::CHAPTERS;
use crate::kata::problem::{Concern, Remark, Toolchain, Verdict};
use crate::kata::text::is_invisible;

/// Stands for an empty list, or for no text.
const NOTHING: &str = "-";
/// Opens and closes a field of free text.
const QUOTE: char = '`';

/// A value that is written as one of a fixed set of words.
pub trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, known)| *known == word).map(|(value, _)| *value)
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).map_or(NOTHING, |(_, word)| word)
    }
}

impl Word for Toolchain {
    const WORDS: &[(Self, &str)] = &[(Self::Rust, "rs"), (Self::Python, "py")];
}

impl Word for Verdict {
    const WORDS: &[(Self, &str)] = &[
        (Self::Accepted, "Accepted"),
        (Self::WrongAnswer, "Wrong_Answer"),
        (Self::TimeLimitExceeded, "Time_Limit_Exceeded"),
        (Self::MemoryLimitExceeded, "Memory_Limit_Exceeded"),
        (Self::OutputLimitExceeded, "Output_Limit_Exceeded"),
        (Self::RuntimeError, "Runtime_Error"),
        (Self::CompileError, "Compile_Error"),
    ];
}

impl Word for MockStep {
    const WORDS: &[(Self, &str)] = &[
        (Self::Begun, "begun"),
        (Self::Coding, "coding"),
        (Self::Explaining, "explaining"),
        (Self::Ended, "ended"),
    ];
}

impl Word for Concern {
    const WORDS: &[(Self, &str)] =
        &[(Self::Time, "time"), (Self::Memory, "memory"), (Self::Means, "means")];
}

impl Word for Outcome {
    const WORDS: &[(Self, &str)] =
        &[(Self::Solved, "solved"), (Self::Hard, "hard"), (Self::Failed, "failed")];
}

impl Event {
    pub fn parse(line: &str) -> Option<Self> {
        let fields = split_fields(line)?;
        let (time, rest) = fields.split_first()?;
        Some(Self { at: Moment::parse(time)?, kind: parse_kind(rest)? })
    }
}

/// Splits on any blanks outside a quote, since an editor may turn tabs into spaces.
fn split_fields(line: &str) -> Option<Vec<&str>> {
    const MAX_FIELDS: usize = 7;
    if line.is_ascii() && !line.contains(QUOTE) {
        return Some(line.split_ascii_whitespace().take(MAX_FIELDS + 1).collect());
    }
    let mut fields = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && fields.len() <= MAX_FIELDS {
        let length = match rest.strip_prefix(QUOTE) {
            Some(quoted) => quoted.find(QUOTE)? + 2,
            None => rest.find(char::is_whitespace).unwrap_or(rest.len()),
        };
        fields.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Some(fields)
}

fn parse_kind(fields: &[&str]) -> Option<Kind> {
    Some(match *fields {
        ["grade", card, grade] => {
            Kind::Grade { card: CardId::parse(card)?, grade: Grade::parse(grade)? }
        }
        ["undo", card, grade] => {
            Kind::Undo { card: CardId::parse(card)?, grade: Grade::parse(grade)? }
        }
        ["interview", "none"] => Kind::Interview(None),
        ["interview", date] => Kind::Interview(Some(Day::parse(date)?)),
        ["language", language] => Kind::Language(Word::from_word(language)?),
        ["minutes", "none"] => Kind::Minutes(None),
        ["minutes", minutes, "daily"] => {
            Kind::Minutes(Some(minutes.parse().ok().filter(|number| MINUTES.contains(number))?))
        }
        ["focus", keys, selection] => Kind::Focus(Focus {
            chapters: parse_list(keys, |key| CHAPTERS.iter().find(|chapter| chapter.key == key))?,
            selection: Selection::parse(selection)?,
        }),
        [name, problem, ref rest @ ..] => parse_on_problem(name, ProblemId::parse(problem)?, rest)?,
        _ => return None,
    })
}

fn parse_on_problem(name: &str, problem: ProblemId, fields: &[&str]) -> Option<Kind> {
    Some(match (name, fields) {
        ("start", &[language]) => Kind::Start { problem, toolchain: Word::from_word(language)? },
        ("check", &[mistakes, verdict]) => Kind::Check {
            problem,
            mistakes: parse_list(mistakes, |id| Some(id.to_string()))?,
            verdict: Word::from_word(verdict)?,
        },
        ("ask", ["cards"]) => Kind::Ask { problem },
        ("mock", &[step]) => Kind::Mock { problem, step: Word::from_word(step)? },
        ("hint", &[number]) => {
            let number = number.parse().ok().filter(|number| HINT_NUMBERS.contains(number))?;
            Kind::Hint { problem, number }
        }
        ("look", ["note"]) => Kind::Look { problem },
        ("case", &[input, got, expected, verdict]) => {
            let failure = Failure {
                input: unquote(input)?,
                got: if got == NOTHING { None } else { Some(unquote(got)?) },
                expected: unquote(expected)?,
                verdict: Word::from_word(verdict)?,
            };
            Kind::Case { problem, failure }
        }
        ("remark", &[text, concern]) => {
            let remark = Remark { concern: Word::from_word(concern)?, text: unquote(text)? };
            Kind::Remark { problem, remark }
        }
        ("explain", &[heard, missed, "points"]) => {
            let points = Points {
                heard: parse_list(heard, parse_point)?,
                missed: parse_list(missed, parse_point)?,
            };
            Kind::Explain { problem, points }
        }
        ("tried", &[outcome]) => Kind::Tried { problem, outcome: Word::from_word(outcome)? },
        ("retract", &[outcome]) => Kind::Retract { problem, outcome: Word::from_word(outcome)? },
        _ => return None,
    })
}

fn parse_point(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&number| number > 0)
}

fn parse_list<T>(field: &str, parse_item: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    field.split(',').filter(|&item| item != NOTHING).map(parse_item).collect()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { NOTHING.into() } else { items.join(",") }
}

/// Whatever could end the field or the line, or be lost in an editor, is written as in a URL.
fn quote(text: &str) -> String {
    let mut field = String::from(QUOTE);
    for letter in text.chars() {
        if letter == QUOTE || letter == '%' || letter.is_control() || is_invisible(letter) {
            for byte in letter.to_string().bytes() {
                field += &format!("%{byte:02X}");
            }
        } else {
            field.push(letter);
        }
    }
    field.push(QUOTE);
    field
}

fn unquote(field: &str) -> Option<String> {
    let mut pieces = field.strip_prefix(QUOTE)?.strip_suffix(QUOTE)?.split('%');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", self.at)?;
        match &self.kind {
            Kind::Start { problem, toolchain } => {
                write!(f, "start\t{problem}\t{}", toolchain.word())
            }
            Kind::Check { problem, mistakes, verdict } => {
                write!(f, "check\t{problem}\t{}\t{}", list(mistakes), verdict.word())
            }
            Kind::Grade { card, grade } => write!(f, "grade\t{card}\t{}", *grade as u8),
            Kind::Interview(Some(date)) => write!(f, "interview\t{date}"),
            Kind::Interview(None) => write!(f, "interview\tnone"),
            Kind::Undo { card, grade } => write!(f, "undo\t{card}\t{}", *grade as u8),
            Kind::Ask { problem } => write!(f, "ask\t{problem}\tcards"),
            Kind::Minutes(Some(minutes)) => write!(f, "minutes\t{minutes}\tdaily"),
            Kind::Minutes(None) => write!(f, "minutes\tnone"),
            Kind::Focus(focus) => {
                let keys = list(focus.chapters.iter().map(|chapter| chapter.key));
                write!(f, "focus\t{keys}\t{}", focus.selection.word())
            }
            Kind::Mock { problem, step } => write!(f, "mock\t{problem}\t{}", step.word()),
            Kind::Language(toolchain) => write!(f, "language\t{}", toolchain.word()),
            Kind::Hint { problem, number } => write!(f, "hint\t{problem}\t{number}"),
            Kind::Look { problem } => write!(f, "look\t{problem}\tnote"),
            Kind::Case { problem, failure } => {
                let input = quote(&failure.input);
                let got = failure.got.as_deref().map_or(NOTHING.into(), quote);
                let expected = quote(&failure.expected);
                write!(f, "case\t{problem}\t{input}\t{got}\t{expected}\t{}", failure.verdict.word())
            }
            Kind::Remark { problem, remark } => {
                write!(f, "remark\t{problem}\t{}\t{}", quote(&remark.text), remark.concern.word())
            }
            Kind::Explain { problem, points: Points { heard, missed } } => {
                write!(f, "explain\t{problem}\t{}\t{}\tpoints", list(heard), list(missed))
            }
            Kind::Tried { problem, outcome } => write!(f, "tried\t{problem}\t{}", outcome.word()),
            Kind::Retract { problem, outcome } => {
                write!(f, "retract\t{problem}\t{}", outcome.word())
            }
        }
    }
}
