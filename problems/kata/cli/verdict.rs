//! The screen that `kata check` ends with.

use super::render::Style;
use super::request::Request;
use super::screen::quoted;
use super::{App, diagnosis};
use crate::kata::draw::ROOM;
use crate::kata::home::Home;
use crate::kata::judge::{Attempt, Fault, Leak, MEMORY_MIB, OUTPUT_MIB, Report, Verdict, hints};
use crate::kata::note::Note;
use crate::kata::problem::{Case, picture};
use crate::kata::text::{count, harmless, shorten, width};

const PRINTED_LINES: usize = 5;
const CALL_LINES: usize = 3;

pub struct VerdictScreen<'a> {
    pub app: &'a App,
    pub request: &'a Request,
    pub attempt: &'a Attempt,
    pub report: &'a Report,
    pub since_start: Option<i64>,
}

impl VerdictScreen<'_> {
    /// The verdict, the case, and what the attempt did there.
    pub fn show_failure(&self) {
        let (screen, report, problem) = (&self.app.screen, self.report, self.request.problem);
        let colour = if report.verdict == Verdict::Accepted { Style::Green } else { Style::Red };
        let title = Note::parse(problem.note()).title_or(problem.module);
        screen.line(&format!("{} · {title}", screen.renderer.paint(colour, report.verdict.name())));
        self.paragraphs([
            report.case.as_ref().map(|case| picture::of_case(problem, case, report.got.as_ref())),
            self.summary().map(|text| self.wrapped("", &text)),
            report.fault.as_ref().map(|fault| self.fault(fault)),
            report.fault.as_ref().and_then(hints::of).map(|hint| self.wrapped("", hint)),
            report.demand.as_ref().map(|demand| self.fault(demand)),
            report.leak.as_ref().map(|leak| self.leak(leak)),
        ]);
        for remark in &self.attempt.remarks {
            screen.line(&format!("\n{}", self.wrapped("", remark)));
        }
    }

    /// `hints` are the commands to run next.
    pub fn show(&self, hints: bool) {
        let report = self.report;
        let thinned = || {
            format!(
                "It is slow even on small cases, so {} were left out to save time. Look for a \
                 table of a fixed, large size, or for repeated work.",
                report.left_out
            )
        };
        let table_only = "Only the table was run: this problem has no input generators yet.";
        self.show_failure();
        self.paragraphs([
            self.printed(),
            report.overflow.as_ref().map(|fault| self.overflow(fault)),
            report.warnings.first().map(|fault| self.top_level(fault)),
            diagnosis::of(self.app, self.request.problem, self.attempt, report),
            (report.left_out > 0).then(|| self.wrapped("", &thinned())),
            report.is_table_only.then(|| self.wrapped("", table_only)),
            self.next_step(hints),
        ]);
    }

    fn paragraphs<const N: usize>(&self, paragraphs: [Option<String>; N]) {
        for paragraph in paragraphs.into_iter().flatten() {
            self.app.screen.line(&format!("\n{paragraph}"));
        }
    }

    fn wrapped(&self, indent: &str, text: &str) -> String {
        diagnosis::wrapped(self.app, indent, text)
    }

    fn summary(&self) -> Option<String> {
        let is_together =
            self.request.problem.parts.is_timed_together && self.request.custom.is_none();
        let late = if is_together {
            "The large cases together took more than"
        } else {
            "No answer within"
        };
        Some(match self.report.verdict {
            Verdict::Accepted if self.request.custom.is_some() => {
                "Only this one case was run.".into()
            }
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
                "{late} {} s. Look for an endless loop or recursion, repeated \
                 work, or a memo whose \"unset\" value is also a real answer. \
                 --time-limit changes the limit.",
                self.request.time_limit(self.attempt).as_secs_f64()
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
            text += &harmless(&format!(
                "\n  at {}:{number}\n      {}",
                self.attempt.name,
                shorten(self.attempt.line(number), 72)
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
            Leak::After(earlier) => {
                shorten(&self.request.problem.signature.write(&earlier.args), 76)
            }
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

    fn top_level(&self, fault: &Fault) -> String {
        let label = self
            .app
            .screen
            .renderer
            .paint(Style::Yellow, "Warning: your own top-level code failed");
        let message = format!("The class was judged all the same. Cause: {}", fault.message);
        format!("{label}\n{}", self.fault(&Fault { message, ..fault.clone() }))
    }

    fn next_step(&self, hints: bool) -> Option<String> {
        let (kata, number) = (self.app.kata, self.request.problem.number());
        if self.report.verdict == Verdict::Accepted {
            return (hints && self.request.custom.is_none())
                .then(|| format!("Next, explain it aloud: {kata} review {number}"));
        }
        let (saved, input) = match self.input_argument(self.report.case.as_ref()?) {
            Ok(found) => found,
            Err(why) => return Some(format!("The full input was not saved: {why}")),
        };
        let (verdict, words) = (self.report.verdict, &self.request.words);
        let may_explain = match verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                !matches!(self.report.leak, Some(Leak::Unrepeatable))
            }
            // On a small input, time runs out only in an endless loop.
            _ => !saved,
        };
        let option = if self.request.custom.is_some() {
            format!(" --input {}", quoted(&input))
        } else {
            String::new()
        };
        let lines = [
            saved.then(|| format!("Full input: {input}")),
            (hints && may_explain).then(|| format!("Next: {kata} why {words}{option}")),
            (hints && verdict == Verdict::WrongAnswer && self.report.leak.is_none())
                .then(|| format!("  or: {kata} trace {number} {}", quoted(&input))),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The input as text, or the file that it was saved to, and whether it is a file.
    fn input_argument(&self, case: &Case) -> Result<(bool, String), String> {
        let text = self.request.problem.signature.write(&case.args);
        if width(&text) <= 2 * ROOM && self.request.problem.size(&case.args) <= ROOM / 2
            || width(&text) <= ROOM
        {
            return Ok((false, text));
        }
        Ok((
            true,
            Home::from_environment()?
                .save_input(self.request.problem, &text)?
                .display()
                .to_string(),
        ))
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
