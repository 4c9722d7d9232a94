//! Dates and times, on the learner's own clock.

use std::ffi::c_int;
use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fmt};

const DAY: i64 = 86_400;
/// A sitting that runs past midnight still belongs to the evening's day.
const DAY_STARTS_AT: i64 = 4 * 3600;

static SYSTEM_OFFSET: LazyLock<Option<i64>> = LazyLock::new(system_offset);

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    /// Reads `2027-01-08`.
    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = fields(text, b'-', [4, 2, 2])?;
        if !(1..=12).contains(&month) {
            return None;
        }
        let first = Self::first_of(year, month);
        let next = Self::first_of(year + month / 12, month % 12 + 1);
        (1..=next.0 - first.0).contains(&day).then_some(first.plus(day - 1))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }

    pub fn since(self, earlier: Self) -> i64 {
        self.0 - earlier.0
    }

    fn first_of(year: i64, month: i64) -> Self {
        const DAYS_BEFORE: [i64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
        let passed =
            leap_days_through(if month > 2 { year } else { year - 1 }) - leap_days_through(1969);
        Self((year - 1970) * 365 + passed + DAYS_BEFORE[month as usize - 1])
    }
}

fn leap_days_through(year: i64) -> i64 {
    year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut year = 1971 + self.0 / 365;
        while Self::first_of(year, 1) > *self {
            year -= 1;
        }
        let month = (1..=12).rfind(|&month| Self::first_of(year, month) <= *self).unwrap_or(1);
        write!(f, "{year:04}-{month:02}-{:02}", self.since(Self::first_of(year, month)) + 1)
    }
}

/// An instant, with the offset from UTC at which it was lived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub unix_seconds: i64,
    offset: i64,
}

impl Moment {
    /// Reads `2026-12-25T07:00:00+08:00`, or the same with `Z`.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, rest) = text.split_once('T')?;
        let (clock, zone) = rest.split_at_checked(8)?;
        let [hours @ 0..24, minutes @ 0..60, seconds @ 0..60] = fields(clock, b':', [2, 2, 2])?
        else {
            return None;
        };
        let offset = parse_offset(zone)?;
        Some(Self {
            unix_seconds: Day::parse(date)?.0 * DAY + hours * 3600 + minutes * 60 + seconds
                - offset,
            offset,
        })
    }

    pub fn noon(day: Day) -> Self {
        Self { unix_seconds: day.0 * DAY + DAY / 2, offset: 0 }
    }

    pub fn plus(self, seconds: i64) -> Self {
        Self { unix_seconds: self.unix_seconds + seconds, ..self }
    }

    /// Such as `2026-12-25T070000`.
    pub fn for_a_file_name(self) -> String {
        self.to_string().chars().take(19).filter(|&letter| letter != ':').collect()
    }

    /// The study day.
    pub fn day(self) -> Day {
        Day((self.unix_seconds + self.offset - DAY_STARTS_AT).div_euclid(DAY))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let local = self.unix_seconds + self.offset;
        let date = Day(local.div_euclid(DAY));
        let clock = local.rem_euclid(DAY);
        let sign = if self.offset < 0 { '-' } else { '+' };
        let zone = self.offset.abs() / 60;
        write!(f, "{date}T{:02}:{:02}:{:02}", clock / 3600, clock / 60 % 60, clock % 60)?;
        write!(f, "{sign}{:02}:{:02}", zone / 60, zone % 60)
    }
}

pub struct Clock {
    offset: i64,
    fixed_seconds: Option<i64>,
}

impl Clock {
    pub fn from_environment() -> Result<Self, String> {
        if let Some(text) = variable("KATA_NOW") {
            let now = Moment::parse(&text)
                .ok_or(format!("KATA_NOW is `{text}`; write it as 2026-12-25T07:00:00+08:00"))?;
            return Ok(Self { offset: now.offset, fixed_seconds: Some(now.unix_seconds) });
        }
        let offset = match variable("KATA_UTC_OFFSET") {
            Some(text) => parse_offset(&text)
                .ok_or(format!("KATA_UTC_OFFSET is `{text}`; write it as +08:00"))?,
            None => SYSTEM_OFFSET
                .ok_or("the system gives no time zone; set KATA_UTC_OFFSET, such as +08:00")?,
        };
        Ok(Self { offset, fixed_seconds: None })
    }

    pub fn now(&self) -> Moment {
        let unix_seconds = self.fixed_seconds.unwrap_or_else(system_seconds);
        Moment { unix_seconds, offset: self.offset }
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|text| !text.is_empty())
}

fn system_seconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

/// The fields with which C's `struct tm` begins.
#[repr(C)]
struct LocalTime {
    second: c_int,
    minute: c_int,
    hour: c_int,
    day_of_month: c_int,
    months_since_january: c_int,
    years_since_1900: c_int,
}

unsafe extern "C" {
    #[cfg_attr(windows, link_name = "_localtime64")]
    fn localtime(unix_seconds: *const i64) -> *const LocalTime;
}

/// Rust's standard library knows no time zones, but C's does.
fn system_offset() -> Option<i64> {
    let now = system_seconds();
    // SAFETY: it returns null or its own buffer, and `SYSTEM_OFFSET` lets it be called only once.
    let local = unsafe { localtime(&now).as_ref() }?;
    let year = 1900 + i64::from(local.years_since_1900);
    let month = 1 + i64::from(local.months_since_january);
    let day = Day::first_of(year, month).plus(i64::from(local.day_of_month) - 1);
    let seconds = i64::from(local.hour * 3600 + local.minute * 60 + local.second);
    // The log holds whole minutes, and some zones count leap seconds.
    Some((day.0 * DAY + seconds - now + 30).div_euclid(60) * 60)
}

fn parse_offset(text: &str) -> Option<i64> {
    let (sign, rest) = match text.split_at_checked(1)? {
        ("Z", "") => return Some(0),
        ("+", rest) => (1, rest),
        ("-", rest) => (-1, rest),
        _ => return None,
    };
    let [hours @ 0..24, minutes @ 0..60] = fields(rest, b':', [2, 2])? else { return None };
    Some(sign * (hours * 3600 + minutes * 60))
}

/// Numbers with exactly these counts of digits, so that a line cut short never reads as valid.
fn fields<const N: usize>(text: &str, separator: u8, digits: [usize; N]) -> Option<[i64; N]> {
    let bytes = text.as_bytes();
    let mut numbers = [0; N];
    let mut at = 0;
    for index in 0..N {
        if index > 0 {
            if *bytes.get(at)? != separator {
                return None;
            }
            at += 1;
        }
        for &byte in bytes.get(at..at + digits[index])? {
            numbers[index] = 10 * numbers[index] + i64::from(char::from(byte).to_digit(10)?);
        }
        at += digits[index];
    }
    (at == bytes.len()).then_some(numbers)
}
