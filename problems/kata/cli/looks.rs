//! The record that a note was read while its problem was being solved.

use super::App;
use crate::kata::review::event::Kind;
use crate::kata::review::history::History;
use crate::kata::review::id::ProblemId;
use crate::kata::review::log::Log;
use crate::kata::review::time::Clock;
use crate::kata::text::abridge;

impl App {
    /// Logs that the notes on these problems were read, for each where that ends a first try.
    pub(super) fn record_looks(
        &self,
        log: &Log,
        history: &History,
        problems: impl IntoIterator<Item = ProblemId>,
    ) {
        let mut problems = Vec::from_iter(problems);
        problems.retain(|&problem| history.is_on_first_try(problem));
        if problems.is_empty() {
            return;
        }
        let looks: Vec<Kind> = problems.iter().map(|&problem| Kind::Look { problem }).collect();
        match Clock::from_environment().and_then(|clock| log.append(clock.now(), &looks)) {
            Ok(()) => self.screen.aside(&format!(
                "You are still solving {}, so after this look it is not a first try.",
                abridge(problems.iter().map(|problem| problem.0))
            )),
            Err(why) => {
                self.screen.complain("warning", &format!("this look was not recorded: {why}"))
            }
        }
    }
}
