//! What `check` and `why` are asked to judge: the problem, the file, the input and the time limit.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::read_input;
use super::lookup::key;
use super::screen::quoted_path;
use super::submission::Submission;
use super::waiting::with_progress;
use super::{App, Arguments};
use crate::kata::home::Home;
use crate::kata::interview;
use crate::kata::judge::{self, Attempt, Cases, Report, TimeLimit};
use crate::kata::problem::{Case, Problem};
use crate::kata::why;

pub struct Request {
    pub problem: &'static Problem,
    pub path: PathBuf,
    /// Whether no file was named, so that the path is that of the current attempt.
    pub is_current_attempt: bool,
    /// The words that name this attempt again in another command.
    pub words: String,
    pub may_be_logged: bool,
    pub custom: Option<Case>,
    time_limit: Option<Duration>,
}

impl Request {
    pub fn of(app: &App, arguments: &Arguments) -> Result<Self, String> {
        arguments.at_most(2)?;
        let problem = problem(app, arguments)?;
        let time_limit = time_limit(arguments)?;
        let custom = match arguments.option("--input") {
            Some(input) => Some(problem.solve(read_input(problem, input)?)?),
            None => None,
        };
        let file = arguments.words.get(1);
        let mut words = problem.number().to_string();
        let path = match file {
            Some(file) => {
                words += &format!(" {}", quoted_path(file));
                PathBuf::from(file)
            }
            None => current_attempt(app, problem)?,
        };
        let may_be_logged = arguments.option("--no-log").is_none();
        Ok(Self {
            problem,
            path,
            is_current_attempt: file.is_none(),
            may_be_logged,
            words,
            custom,
            time_limit,
        })
    }

    pub fn time_limit(&self, attempt: &Attempt) -> TimeLimit {
        self.time_limit.map_or(TimeLimit::usual(attempt.toolchain), TimeLimit::from)
    }

    pub fn read(&self, app: &App) -> Result<Submission, String> {
        Submission::read(app, self.problem, &self.path)
    }

    /// Runs the custom case if there is one, and otherwise all.
    pub fn check(&self, attempt: &Attempt) -> Result<Report, String> {
        let time_limit = self.time_limit(attempt);
        with_progress(|| {
            if let Some(case) = &self.custom {
                return judge::check(self.problem, attempt, Cases::Only(case.clone()), time_limit);
            }
            let mut report = interview::check(self.problem, attempt, time_limit)?;
            why::name_slip(self.problem, attempt, &mut report, time_limit.per_case)?;
            Ok(report)
        })
    }
}

/// The problem that is named, or else the one last started.
fn problem(app: &App, arguments: &Arguments) -> Result<&'static Problem, String> {
    let Some(name) = arguments.words.first() else {
        let (_, history) = app.history()?;
        return app.named_or_last_started(arguments, &history);
    };
    let found = app.problem(name);
    if found.is_err() && Path::new(name).is_file() {
        let number = problem_of_file(app, name).map_or("PROBLEM", Problem::number);
        let advice =
            format!("name the problem before the file, as in: {number} {}", quoted_path(name));
        return Err(arguments.misuse(&advice));
    }
    found
}

/// From a name such as `48a.py` or `two_sum.rs`.
fn problem_of_file(app: &App, file: &str) -> Option<&'static Problem> {
    let stem = key(Path::new(file).file_stem()?.to_str()?);
    let digits: String = stem.chars().take_while(char::is_ascii_digit).collect();
    app.catalog.find(&stem).or_else(|_| app.catalog.find(&digits)).ok()
}

pub fn current_attempt(app: &App, problem: &Problem) -> Result<PathBuf, String> {
    let number = problem.number();
    let path = Home::from_environment()?.current_attempt(problem);
    path.ok_or_else(|| format!("no attempt for {number} yet; run: {} start {number}", app.kata))
}

fn time_limit(arguments: &Arguments) -> Result<Option<Duration>, String> {
    let Some(text) = arguments.option("--time-limit") else { return Ok(None) };
    match text.trim_end_matches('s').parse() {
        Ok(seconds @ 0.01..=3600.0) => Ok(Some(Duration::from_secs_f64(seconds))),
        _ => {
            let advice = format!("--time-limit is seconds, from 0.01 to 3600, not `{text}`");
            Err(arguments.misuse(&advice))
        }
    }
}
