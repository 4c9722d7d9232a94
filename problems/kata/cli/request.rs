//! What `check` and `why` are asked to judge: the problem, the file, the input and the time limit.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::read_input;
use super::lookup::key;
use super::screen::quoted;
use super::submission::Submission;
use super::waiting::with_progress;
use super::{App, Arguments};
use crate::kata::home::Home;
use crate::kata::judge::{self, Attempt, Cases, Report};
use crate::kata::problem::{Case, Problem};
use crate::kata::why;

pub struct Request {
    pub problem: &'static Problem,
    pub path: PathBuf,
    /// The words that name this attempt again in another command.
    pub words: String,
    pub custom: Option<Case>,
    time_limit: Option<Duration>,
}

impl Request {
    pub fn of(app: &App, arguments: &Arguments) -> Result<Self, String> {
        arguments.at_most(2)?;
        let problem = match arguments.words.first() {
            Some(name) => app.problem(name).map_err(|why| match Path::new(name).is_file() {
                true => arguments.misuse(&format!(
                    "name the problem before the file, as in: {} {}",
                    problem_of_file(app, name).map_or("PROBLEM", Problem::number),
                    quoted(name)
                )),
                false => why,
            })?,
            None => {
                let none = || {
                    format!(
                        "no attempt has been started; name a problem, such as 174, or run: {} start",
                        app.kata
                    )
                };
                app.problem(app.history()?.1.last_started().ok_or_else(none)?)?
            }
        };
        let misread = |text| {
            arguments.misuse(&format!("--time-limit is seconds, from 0.01 to 3600, not `{text}`"))
        };
        let time_limit = arguments
            .option("--time-limit")
            .map(|text| seconds(text).ok_or_else(|| misread(text)))
            .transpose()?;
        let custom = arguments
            .option("--input")
            .map(|input| problem.solve(read_input(problem, input)?))
            .transpose()?;
        let number = problem.number();
        let (path, words) = match arguments.words.get(1) {
            Some(file) => (PathBuf::from(file), format!("{number} {}", quoted(file))),
            None => {
                let none =
                    || format!("no attempt for {number} yet; run: {} start {number}", app.kata);
                (
                    Home::from_environment()?.current_attempt(problem).ok_or_else(none)?,
                    number.into(),
                )
            }
        };
        Ok(Self { problem, path, words, custom, time_limit })
    }

    pub fn time_limit(&self, attempt: &Attempt) -> Duration {
        self.time_limit.unwrap_or(judge::default_time_limit(attempt.toolchain))
    }

    pub fn read(&self, app: &App) -> Result<Submission, String> {
        Submission::read(app, self.problem, &self.path)
    }

    /// Runs the custom case if there is one, and otherwise all.
    pub fn check(&self, attempt: &Attempt) -> Result<Report, String> {
        let cases = self.custom.clone().map_or(Cases::All, Cases::Only);
        let time_limit = self.time_limit(attempt);
        with_progress(|| {
            let mut report = judge::check(self.problem, attempt, cases, time_limit)?;
            if self.custom.is_none() {
                why::name_slip(self.problem, attempt, &mut report, time_limit)?;
            }
            Ok(report)
        })
    }
}

/// From a name such as `48a.py` or `two_sum.rs`.
fn problem_of_file(app: &App, file: &str) -> Option<&'static Problem> {
    let stem = key(Path::new(file).file_stem()?.to_str()?);
    let digits: String = stem.chars().take_while(char::is_ascii_digit).collect();
    app.catalog.find(&stem).or_else(|_| app.catalog.find(&digits)).ok()
}

fn seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.trim_end_matches('s').parse().ok()?;
    (0.01..=3600.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}
