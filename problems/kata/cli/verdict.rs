//! The screen that `kata check` ends with.

use std::time::Duration;

use super::App;
use super::render::Style;
use super::screen::quoted;
use crate::kata::draw::ROOM;
use crate::kata::home::Home;
use crate::kata::judge::{Attempt, Fault, Leak, MEMORY_MIB, OUTPUT_MIB, Report, Verdict};
use crate::kata::note::{Block, Note};
use crate::kata::problem::{Case, Problem, picture};
use crate::kata::text::{count, harmless, shorten, width, wrap};

const PRINTED_LINES: usize = 5;
const CALL_LINES: usize = 3;

pub struct VerdictScreen<'a> {
    pub app: &'a App,
    pub problem: &'a Problem,
    pub attempt: &'a Attempt,
    pub report: &'a Report,
    pub time_limit: Duration,
    pub since_start: Option<i64>,
    pub is_custom: bool,
}

impl VerdictScreen<'_> {
    pub fn show(&self) {
        let (screen, report) = (&self.app.screen, self.report);
        let note = Note::parse(self.problem.note());
        let colour = if report.verdict == Verdict::Accepted { Style::Green } else { Style::Red };
        screen.line(&format!(
            "{} · {}",
            screen.renderer.paint(colour, report.verdict.name()),
            note.title()
        ));

        let paragraphs = [
            report
                .case
                .as_ref()
                .map(|case| picture::of_case(self.problem, case, report.got.as_ref())),
            self.summary().map(|text| self.wrapped("", &text)),
            report.fault.as_ref().map(|fault| self.fault(fault)),
            report.demand.as_ref().map(|demand| self.fault(demand)),
            self.printed(),
            report.leak.as_ref().map(|leak| self.leak(leak)),
            report.overflow.as_ref().map(|fault| self.overflow(fault)),
            self.diagnosis(&note),
            report.is_table_only.then(|| {
                self.wrapped(
                    "",
                    "Only the table was run: this problem has no input generators yet.",
                )
            }),
            self.next_step(),
        ];
        for paragraph in paragraphs.into_iter().flatten() {
            screen.line(&format!("\n{paragraph}"));
        }
    }

    fn wrapped(&self, indent: &str, text: &str) -> String {
        let lines = wrap(&harmless(text), self.app.screen.renderer.columns - indent.len());
        lines.iter().map(|line| format!("{indent}{line}")).collect::<Vec<_>>().join("\n")
    }

    fn summary(&self) -> Option<String> {
        Some(match self.report.verdict {
            Verdict::Accepted if self.is_custom => "Only this one case was run.".into(),
            Verdict::Accepted => {
                let time =
                    self.since_start.map(|seconds| format!(", {} since start", duration(seconds)));
                format!(
                    "Passed {}{}.",
                    count(self.report.case_count, "case"),
                    time.unwrap_or_default()
                )
            }
            Verdict::TimeLimitExceeded => format!(
                "No answer within {} s. Look for an endless loop or recursion, repeated \
                 work, or a memo whose \"unset\" value is also a real answer. \
                 --time-limit changes the limit.",
                self.time_limit.as_secs_f64()
            ),
            Verdict::MemoryLimitExceeded => format!(
                "It asked for more than {MEMORY_MIB} MiB. Look for something that grows \
                 without end."
            ),
            Verdict::OutputLimitExceeded => format!(
                "It printed past {OUTPUT_MIB} MiB, or until the time ran out. Look for a \
                 print in a loop."
            ),
            _ => return None,
        })
    }

    fn fault(&self, fault: &Fault) -> String {
        // The compiler's own layout is kept.
        if self.report.verdict == Verdict::CompileError && fault.lines.is_empty() {
            let lines: Vec<String> =
                harmless(&fault.message).lines().map(|line| shorten(line, 200)).collect();
            return lines.join("\n");
        }
        let mut text = self.wrapped("", &shorten(&fault.message.replace('\n', " "), 400));
        let mut lines = fault.lines.clone();
        lines.dedup();
        for &number in lines.iter().rev().take(CALL_LINES) {
            let source =
                self.attempt.source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
            text += &harmless(&format!(
                "\n  at {}:{number}\n      {}",
                self.attempt.name,
                shorten(source.trim(), 72)
            ));
        }
        text
    }

    fn printed(&self) -> Option<String> {
        let lines: Vec<&str> = self.report.printed.trim_end().lines().collect();
        let heading =
            if lines.len() > PRINTED_LINES { "It printed, ending with:" } else { "It printed:" };
        let tail = lines[lines.len().saturating_sub(PRINTED_LINES)..]
            .iter()
            .map(|line| format!("\n  {}", shorten(&harmless(line), 76)));
        (!lines.is_empty()).then(|| heading.to_string() + &tail.collect::<String>())
    }

    fn leak(&self, leak: &Leak) -> String {
        let after = match leak {
            Leak::After(earlier) => shorten(&self.problem.signature.write(&earlier.args), 76),
            Leak::AfterMany(cases) => format!("the {} before it", count(*cases, "case")),
            Leak::Unrepeatable => {
                return self.wrapped(
                    "",
                    "This case passed when it was run again: the answer changes from run to \
                     run. Look for randomness or hash order.",
                );
            }
        };
        let advice = "Your state leaks between calls. Look for a static, a global, a class \
            attribute or a default argument. This case is right alone, and fails \
            after";
        format!("{}\n  {after}", self.wrapped("", advice))
    }

    fn overflow(&self, fault: &Fault) -> String {
        let consequence = match self.report.verdict {
            Verdict::Accepted => {
                "It is right only because the overflow wraps, as on LeetCode; a debug build panics."
            }
            _ => "It was judged with wrapping, as on LeetCode.",
        };
        let label = self.app.screen.renderer.paint(Style::Yellow, "Warning: integer overflow");
        let cause = fault.message.trim_start_matches("panic: ");
        let fault = Fault { message: format!("{consequence} Cause: {cause}"), ..fault.clone() };
        format!("{label}\n{}", self.fault(&fault))
    }

    fn diagnosis(&self, note: &Note) -> Option<String> {
        let Report { mistakes, observations, .. } = self.report;
        let mut lines = Vec::new();
        if mistakes.len() > 1 {
            lines.push("These mistakes give the same answers as yours, and as each other:".into());
        }
        let (noted, renderer) = (note.mistakes(), &self.app.screen.renderer);
        for noted in mistakes.iter().flat_map(|&id| noted.iter().find(|noted| noted.id == id)) {
            lines.push(renderer.paint(Style::Bold, &format!("Likely mistake: {}", noted.id)));
            let kept = self.app.language.get().map(|language| language.keep(&noted.reason));
            for block in kept.as_ref().unwrap_or(&noted.reason) {
                if let Block::Paragraph(reason) = block {
                    lines.push(self.wrapped("  ", &reason.replace('`', "")));
                }
            }
        }
        if !observations.is_empty() {
            lines.push("It matches no known mistake. Observed:".into());
            lines.extend(observations.iter().map(|text| self.wrapped("  ", text)));
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn next_step(&self) -> Option<String> {
        let (kata, number) = (self.app.kata, self.problem.number());
        if self.report.verdict == Verdict::Accepted {
            return (!self.is_custom)
                .then(|| format!("Next, explain it aloud: {kata} review {number}"));
        }
        let (saved, input) = match self.input_argument(self.report.case.as_ref()?) {
            Ok(found) => found,
            Err(why) => return Some(format!("The full input was not saved: {why}")),
        };
        let is_about_the_answer =
            self.report.verdict == Verdict::WrongAnswer && self.report.leak.is_none();
        let next =
            is_about_the_answer.then(|| format!("Next: {kata} trace {number} {}", quoted(&input)));
        let lines: Vec<String> =
            saved.then(|| format!("Full input: {input}")).into_iter().chain(next).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The input as text, or the file that it was saved to, and whether it is a file.
    fn input_argument(&self, case: &Case) -> Result<(bool, String), String> {
        let text = self.problem.signature.write(&case.args);
        if width(&text) <= ROOM {
            return Ok((false, text));
        }
        Ok((true, Home::from_environment()?.save_input(self.problem, &text)?.display().to_string()))
    }
}

fn duration(seconds: i64) -> String {
    match seconds.max(0) {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds @ ..172_800 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} days", seconds / 86_400),
    }
}
