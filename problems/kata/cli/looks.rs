//! The record that a problem's method was looked up while it was being solved.

use super::App;
use crate::kata::problem::Problem;
use crate::kata::review::event::Kind;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::log::Log;
use crate::kata::review::time::Clock;
use crate::kata::text::abridge;

/// How much a command shows of a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Method,
    /// More than an interviewer would say, though it leaves the solving to the learner.
    Clue,
}

impl App {
    /// For a command that needs the log for nothing else, and goes on if it cannot be read.
    pub(super) fn record_look(&self, problem: &Problem, shown: Shown) {
        let id = ProblemId::of(problem);
        match self.history() {
            Ok((log, history)) if shown == Shown::Method || history.is_in_open_mock(id) => {
                self.record_looks(&log, &history, [id]);
            }
            Ok(_) => {}
            Err(why) => self.screen.complain("warning", &why),
        }
    }

    /// Logs a look at each of these problems that is on its first try, or in a mock.
    pub(super) fn record_looks(
        &self,
        log: &Log,
        history: &History,
        problems: impl IntoIterator<Item = ProblemId>,
    ) {
        let in_mock = history.open_mock().filter(|mock| !mock.has_looked).map(|mock| mock.problem);
        let mut problems = Vec::from_iter(problems);
        problems.retain(|&problem| history.is_on_first_try(problem) || in_mock == Some(problem));
        if problems.is_empty() {
            return;
        }
        let looks: Vec<Kind> = problems.iter().map(|&problem| Kind::Look { problem }).collect();
        let logged = Clock::from_environment().and_then(|clock| log.append(clock.now(), &looks));
        if let Err(why) = logged {
            self.screen.complain("warning", &format!("this look was not recorded: {why}"));
        } else if in_mock.is_some_and(|problem| problems.contains(&problem)) {
            self.screen.aside("You are in a mock, so its summary will count this look as help.");
        } else {
            self.screen.aside(&format!(
                "You are still solving {}, so after this look it is not a first try.",
                abridge(problems.iter().map(|problem| problem.0))
            ));
        }
    }
}
