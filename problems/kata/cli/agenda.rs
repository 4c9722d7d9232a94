//! The day's plan in words, and what will fit before the interview.

use super::App;
use crate::kata::note::Block;
use crate::kata::problem::Toolchain;
use crate::kata::review::forecast::MAX_DAYS;
use crate::kata::review::plan::{MOCK_MINUTES, Plan, Solve, USUAL_MINUTES};
use crate::kata::review::schedule::{Planner, Reason, Task, seconds};
use crate::kata::review::time::Day;
use crate::kata::text::{abridge, count, shorten, width};

pub struct Agenda<'a> {
    pub app: &'a App,
    pub planner: Planner<'a>,
    pub plan: &'a Plan<'a>,
}

/// Something to do, and the words after `kata` that do it.
pub struct Step {
    before: &'static str,
    title: String,
    after: String,
    command: String,
}

impl Step {
    fn plain(text: String, command: &str) -> Self {
        Self { before: "", title: String::new(), after: text, command: command.into() }
    }

    /// On one line: the title gives way, so that the command can be copied.
    pub fn line(&self, app: &App, label: &str) -> String {
        let Self { before, title, after, command } = self;
        let after = format!("{after}: {} {command}", app.kata);
        let used = width(label) + width(before) + width(&after);
        let room = app.screen.renderer.columns.saturating_sub(used);
        format!("{label}{before}{}{after}", shorten(title, room.max(12)))
    }
}

impl Agenda<'_> {
    pub fn opening(&self) {
        let Planner { history, today, .. } = self.planner;
        let plan = self.plan;
        let screen = &self.app.screen;
        if let Some(interview) = history.interview {
            let date = interview.date;
            screen.say(&match date.since(today) {
                0 => format!("The interview is today, {date}."),
                1 => format!("Interview on {date}, in 1 day: no new problem, only a last look."),
                days @ 2.. => format!(
                    "Interview on {date}, in {}: aiming for 95% recall.",
                    count(days as usize, "day")
                ),
                _ => format!(
                    "The interview date {date} has passed, so the usual schedule applies. \
                     Clear it with --interview none."
                ),
            });
        }
        if let Some(focus) = history.focus.name() {
            screen.say(&format!("Focus: {focus}. All else waits; clear it with --focus none."));
        }
        let mut text = format!("Today, {today}: {}", workload(&plan.sitting));
        if !plan.later.is_empty() {
            text += &format!("; then {} in further sittings", workload(&plan.later));
        }
        let mut others = Vec::new();
        if plan.sheet_minutes.is_some() {
            others.push("your sheet".into());
        }
        let problems = plan.solves.len() + usize::from(plan.has_mock);
        if problems > 0 {
            others.push(count(problems, "problem"));
        }
        if !others.is_empty() {
            let minutes = plan.seconds().div_ceil(60) + plan.sheet_minutes.unwrap_or(0);
            text += &format!("; with {}, {minutes}", others.join(" and "));
            text +=
                &history.minutes.map_or(" min in all".into(), |day| format!(" of your {day} min"));
        }
        screen.say(&(text + "."));
    }

    pub fn forecast(&self) {
        let Some(forecast) = self.planner.forecast() else { return };
        let screen = &self.app.screen;
        let minutes = self.planner.history.minutes;
        let span = match self.planner.days_left() {
            Some(days) if days > MAX_DAYS => format!("in the next {MAX_DAYS} days"),
            _ => "before the interview".into(),
        };
        screen.line("");
        screen.say(&format!(
            "Will fit {span}, at {} a day, if all goes well: {}, {}, {} and {}.",
            minutes.map_or(format!("about {USUAL_MINUTES} min"), |day| format!("{day} min")),
            count(forecast.new_problems, "new problem"),
            count(forecast.re_solves, "re-solve"),
            count(forecast.mocks, "mock"),
            count(forecast.new_cards, "new card"),
        ));
        let mut left_out = Vec::new();
        if !forecast.left_out.is_empty() {
            let blind = forecast.left_out.iter().filter(|one| one.is_in_blind_75()).count();
            let problems = count(forecast.left_out.len(), "problem");
            left_out
                .push(format!("{problems} ({blind} of the Blind 75), which stay unseen for mocks"));
        }
        for (many, noun, when) in [
            (forecast.cards_left_out, "card", "of the problems you meet"),
            (forecast.waiting_cards, "card", "still due at the end"),
            (forecast.waiting_re_solves, "re-solve", "still due at the end"),
        ] {
            if many > 0 {
                left_out.push(format!("{} {when}", count(many, noun)));
            }
        }
        if left_out.is_empty() {
            return screen.say("Nothing is left out.");
        }
        let chapters: Vec<&str> =
            forecast.chapters_left_out.iter().map(|one| one.english).collect();
        let reach = match &chapters[..] {
            [] if self.planner.history.focus.name().is_some() => {
                "Every chapter in focus is reached".into()
            }
            [] => "Every chapter is reached".into(),
            _ => format!("Chapters not reached: {}", chapters.join(", ")),
        };
        screen.say(&format!(
            "Will not fit: {}. {reach}. Change this with --minutes or --focus.",
            left_out.join("; ")
        ));
    }

    pub fn cards(&self, hides_untitled: bool) {
        let mut rows = vec![vec!["Card".to_string(), "Why".into()]];
        for (tasks, when) in [(&self.plan.sitting, ""), (&self.plan.later, ", next sitting")] {
            for Task { card, reason, .. } in tasks {
                let why = match reason {
                    Reason::Diagnosed => "diagnosed in a check",
                    Reason::Due => "due",
                    Reason::Early => "ahead of its day",
                    Reason::New => "new",
                };
                let is_hidden = hides_untitled && card.is_untitled;
                let id = if is_hidden { "(untitled)/pattern".into() } else { card.id.to_string() };
                rows.push(vec![id, format!("{why}{when}")]);
            }
        }
        if rows.len() > 1 {
            self.app.screen.line("");
            self.app.screen.blocks(&[Block::Table(rows)], None);
        }
    }

    /// All that is left of today, in a good order.
    pub fn steps(&self) -> Vec<Step> {
        let plan = self.plan;
        let mut steps = Vec::new();
        if let Some(minutes) = plan.sheet_minutes {
            steps.push(Step::plain(format!("Read your sheet, {minutes} min"), "sheet"));
        }
        if self.planner.history.open_mock().is_some() {
            steps.push(Step::plain("Resume the mock interview".into(), "mock"));
        }
        for subject in &plan.unfinished {
            let title = subject.title.clone();
            let command = format!("check {}", subject.number());
            steps.push(Step { before: "Finish ", title, after: String::new(), command });
        }
        // On the last day, what was failed goes before the cards.
        let (urgent, others): (Vec<Solve>, Vec<Solve>) =
            plan.solves.iter().partition(|solve| self.is_urgent(solve));
        steps.extend(urgent.iter().map(|solve| self.solving(solve)));
        let cards: Vec<Task> = plan.cards().copied().collect();
        if !cards.is_empty() {
            steps.push(Step::plain(format!("Answer {}", workload(&cards)), "review"));
        }
        if plan.has_mock {
            steps.push(Step::plain(format!("Sit a mock interview, {MOCK_MINUTES} min"), "mock"));
        }
        steps.extend(others.iter().map(|solve| self.solving(solve)));
        steps
    }

    fn is_urgent(&self, solve: &Solve) -> bool {
        self.planner.is_last_day() && !self.planner.went_well(solve)
    }

    fn solving(&self, solve: &Solve) -> Step {
        let number = solve.subject.number();
        let title = solve.subject.title.clone();
        if !solve.subject.is_carried() {
            let command = format!("log {number} solved");
            return Step {
                before: "Re-solve ",
                title,
                after: " on leetcode.com, then".into(),
                command,
            };
        }
        let is_python = self.planner.history.last_toolchain == Some(Toolchain::Python);
        let flag = if is_python { " --python" } else { "" };
        let command = format!("start {number}{flag}");
        if solve.is_new {
            Step { before: "Solve ", title, after: format!(", {} min", solve.minutes()), command }
        } else {
            Step { before: "Re-solve ", title, after: " from blank".into(), command }
        }
    }

    pub fn what_is_left(&self, is_listing: bool) {
        let Self { app, plan, .. } = *self;
        let mut steps = self.steps();
        let mut waiting = Vec::new();
        if plan.waiting_cards > 0 {
            waiting.push(count(plan.waiting_cards, "due card"));
        }
        // Only a figure that the learner gave may keep a due problem out of sight.
        if self.planner.history.minutes.is_none() {
            for solve in &plan.waiting_re_solves {
                let place = if solve.subject.is_carried() { "" } else { " on leetcode.com" };
                let after = format!("{place}, if there is time");
                steps.push(Step { after, ..self.solving(solve) });
            }
        } else if !plan.waiting_re_solves.is_empty() {
            waiting.push(count(plan.waiting_re_solves.len(), "re-solve"));
        }
        let waiting = waiting.join(" and ");
        app.screen.line("");
        if !steps.is_empty() {
            app.screen.line(if is_listing { "To do:" } else { "Left for today:" });
            for step in &steps {
                app.screen.line(&step.line(app, "  "));
            }
            if self.has_solve_elsewhere() {
                app.screen.say(
                    "Search by number at https://leetcode.com/problemset/, and log it as solved, \
                     hard or failed.",
                );
            }
        }
        match (steps.is_empty(), waiting.is_empty()) {
            (false, true) => {}
            (false, false) => {
                app.screen.say(&format!("No room today for {waiting}."));
                self.name_the_failed();
            }
            (true, false) => app.screen.say(&format!(
                "Today's plan is done, but its minutes left no room for {waiting}. To go on, \
                 raise --minutes, or name a problem to review or start."
            )),
            (true, true) => app.screen.say(&self.all_done()),
        }
    }

    fn has_solve_elsewhere(&self) -> bool {
        let mut listed = self.plan.solves.clone();
        if self.planner.history.minutes.is_none() {
            listed.extend(&self.plan.waiting_re_solves);
        }
        listed.iter().any(|solve| !solve.subject.is_carried())
    }

    /// There is no later day for them, so they are not left out in silence.
    fn name_the_failed(&self) {
        let failed = self.plan.waiting_re_solves.iter().filter(|solve| self.is_urgent(solve));
        let titles: Vec<&String> = failed.map(|solve| &solve.subject.title).collect();
        if self.planner.history.minutes.is_some() && !titles.is_empty() {
            self.app.screen.say(&format!(
                "These went badly too, so read them with care on your sheet: {}.",
                abridge(titles)
            ));
        }
    }

    fn all_done(&self) -> String {
        let planner = &self.planner;
        let kata = self.app.kata;
        let has_new = !planner.new_problems().is_empty();
        let mut text = match self.plan.spent_seconds {
            0 if has_new => "No problem fits in today's minutes.",
            0 => "Nothing is due today.",
            _ => "Done for today.",
        }
        .to_string();
        if let Some(day) = self.next_cards() {
            text += &format!(" More cards come due on {day}.");
        }
        if has_new {
            text += &format!(" For a problem all the same: {kata} start");
        } else if planner.mock_problem(0).is_some() {
            text += &format!(" For more practice: {kata} mock");
        }
        text
    }

    fn next_cards(&self) -> Option<Day> {
        let planner = &self.planner;
        let tomorrow = planner.today.plus(1);
        let cards = planner.in_play().into_iter().flat_map(|subject| &subject.cards);
        let learned = cards.map(|card| planner.history.cards.get(&card.id));
        learned.map(|learned| learned.map_or(tomorrow, |one| planner.due(one).max(tomorrow))).min()
    }
}

fn workload(tasks: &[Task]) -> String {
    if tasks.is_empty() {
        return "no cards".into();
    }
    format!("{}, about {} min", count(tasks.len(), "card"), seconds(tasks).div_ceil(60))
}
