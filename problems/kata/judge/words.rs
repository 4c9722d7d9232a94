//! A report in words, for `kata check` and for a failing test alike.

use super::attempt::Attempt;
use super::limits::{ANSWER_MIB, MEMORY_MIB, OUTPUT_MIB};
use super::report::{Cause, Failure, Finding, Leak, Report, Symptom};
use super::runner::{Fault, Timeout, Warning};
use super::slip::Slip;
use super::{hints, rust_hints};
use crate::kata::note::{Block, Language, Note};
use crate::kata::problem::{Problem, Toolchain, Verdict, picture};
use crate::kata::text::{count, harmless, shorten, wrap};

const PRINTED_LINES: usize = 5;
const CALL_LINES: usize = 3;

/// How a label stands out, where there is colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Bad,
    Caution,
    Strong,
}

/// Gives a label its colour.
type Paint<'a> = Box<dyn Fn(Tone, &str) -> String + 'a>;

pub struct Words<'a> {
    pub problem: &'a Problem,
    pub attempt: &'a Attempt,
    pub report: &'a Report,
    pub columns: usize,
    /// The one language to give reasons in, or `None` for both.
    pub language: Option<Language>,
    pub paint: Paint<'a>,
    /// How long the learner has been at it.
    pub seconds_since_start: Option<i64>,
}

impl<'a> Words<'a> {
    /// For 80 columns, in both languages, with no colour.
    #[allow(dead_code, reason = "it serves the tests")]
    pub fn plain(problem: &'a Problem, attempt: &'a Attempt, report: &'a Report) -> Self {
        Self {
            problem,
            attempt,
            report,
            columns: 80,
            language: None,
            paint: Box::new(|_, text| text.into()),
            seconds_since_start: None,
        }
    }

    /// The verdict, the case, and what the attempt did there. It gives no cause away.
    pub fn verdict(&self) -> String {
        let verdict = self.report.verdict();
        let tone = if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad };
        let title = Note::parse(self.problem.note()).title_or(self.problem.module);
        let mut paragraphs = vec![format!("{} · {title}", (self.paint)(tone, verdict.name()))];
        match &self.report.finding {
            Finding::PassedAll { case_count } => paragraphs.push(self.passed(*case_count)),
            Finding::PassedOne { case, got, .. } => {
                paragraphs.push(picture::of_case(self.problem, case, Some(got)));
                paragraphs.push("Only this one case was run.".into());
            }
            Finding::NotCompiled(fault) if fault.lines.is_empty() => {
                paragraphs.push(in_the_compilers_layout(fault));
            }
            Finding::NotCompiled(fault) => paragraphs.push(self.fault("", fault)),
            Finding::NotLoaded(fault) => {
                paragraphs.push(self.fault("Failed while loading, before any case. ", fault));
            }
            Finding::Failed(failure) => {
                let got = failure.symptom.answer();
                paragraphs.push(picture::of_case(self.problem, &failure.case, got));
                paragraphs.extend(self.symptom(&failure.symptom));
            }
        }
        paragraphs.extend(self.hint());
        for remark in &self.attempt.remarks {
            paragraphs.push(self.wrapped("", remark));
        }
        paragraphs.join("\n\n")
    }

    /// The verdict, and any rule that the attempt breaks.
    pub fn verdict_and_rules(&self) -> String {
        let mut paragraphs = vec![self.verdict()];
        if let Some(Failure { demand: Some(demand), .. }) = self.report.failure() {
            paragraphs.push(self.fault("", demand));
        }
        if let Some(leak) = self.report.leak() {
            paragraphs.push(self.leak(leak));
        }
        paragraphs.join("\n\n")
    }

    /// All that there is to say: also what was printed, the warnings and the diagnosis.
    pub fn in_full(&self) -> String {
        let mut paragraphs = vec![self.verdict_and_rules()];
        paragraphs.extend(self.printed());
        for warning in &self.report.warnings {
            paragraphs.push(self.warning(warning));
        }
        paragraphs.extend(self.named_cause().or_else(|| self.observed()));
        if matches!(self.report.finding, Finding::PassedAll { .. }) {
            paragraphs.extend(self.cases_that_it_lacks().map(|text| self.wrapped("", text)));
        }
        paragraphs.join("\n\n")
    }

    /// The slip and the known mistakes that fit, each with its reason.
    pub fn named_cause(&self) -> Option<String> {
        let failure = self.report.failure()?;
        let mut lines = Vec::new();
        if self.report.mistakes().len() > 1 {
            lines.push("These mistakes give the same answers as yours, and as each other:".into());
        }
        if let Some(slip) = &failure.slip {
            lines.push(self.slip(slip));
        }
        match &failure.cause {
            Cause::Mistakes(ids) => lines.extend(self.mistakes("Likely mistake", ids)),
            Cause::SlowMistakes(ids) => {
                lines.extend(self.mistakes("A known mistake that is also too slow here", ids));
            }
            Cause::Unknown | Cause::Leak(_) | Cause::Observed(_) => {}
        }
        if lines.is_empty() { None } else { Some(lines.join("\n")) }
    }

    fn cases_that_it_lacks(&self) -> Option<&'static str> {
        if !self.problem.has_inputs() {
            Some("Only the table was run: this problem has no input generators yet.")
        } else if self.problem.is_table_only() {
            Some("Only the table was run: this problem has no oracle yet, and its note no Rust.")
        } else if !self.problem.key().answers_large_inputs() {
            Some("No large input was run: this problem's note has no Rust yet.")
        } else {
            None
        }
    }

    fn passed(&self, case_count: usize) -> String {
        let cases = count(case_count, "case");
        match self.seconds_since_start {
            Some(seconds) => format!("Passed {cases}, {} since start.", duration(seconds)),
            None => format!("Passed {cases}."),
        }
    }

    fn symptom(&self, symptom: &Symptom) -> Option<String> {
        let text = match symptom {
            Symptom::Wrong(_) => return None,
            Symptom::Crash(fault) | Symptom::Abort(fault) => return Some(self.fault("", fault)),
            Symptom::Time(timeout) => return Some(self.timeout(*timeout)),
            Symptom::Memory => format!(
                "It needed more than {MEMORY_MIB} MiB. Look for a table that is too large, or \
                 something that grows without end."
            ),
            Symptom::LongAnswer => format!(
                "Its answer is over {ANSWER_MIB} MiB long. Look for a loop that adds to it too often."
            ),
            Symptom::Output => format!(
                "It printed past {OUTPUT_MIB} MiB, or until the time ran out. Look for a print in \
                 a loop."
            ),
        };
        Some(self.wrapped("", &text))
    }

    fn timeout(&self, timeout: Timeout) -> String {
        let seconds = timeout.limit().as_secs_f64();
        let late = match timeout {
            Timeout::OneCase(_) => "No answer within",
            Timeout::LargeCasesTogether(_) => "The large cases together took more than",
            Timeout::TinyLoop { line, .. } => {
                let text = format!(
                    "No answer within {seconds} s on this tiny input, so this looks like an \
                     endless loop. If it does end, --time-limit gives it longer."
                );
                return self.wrapped("", &text) + &self.place(line);
            }
        };
        let text = format!(
            "{late} {seconds} s. Look for an endless loop or recursion, repeated work, or a memo \
             whose \"unset\" value is also a real answer. --time-limit changes the limit."
        );
        self.wrapped("", &text)
    }

    fn hint(&self) -> Option<String> {
        let fault = match &self.report.finding {
            Finding::NotCompiled(fault) | Finding::NotLoaded(fault) => fault,
            Finding::Failed(failure) => match &failure.symptom {
                Symptom::Crash(fault) | Symptom::Abort(fault) => fault,
                _ => return None,
            },
            Finding::PassedAll { .. } | Finding::PassedOne { .. } => return None,
        };
        let mut hint = hints::of(fault);
        if hint.is_none() && self.attempt.toolchain == Toolchain::Rust {
            hint = rust_hints::of(&fault.message, &self.problem.signature);
        }
        Some(self.wrapped("", &hint?))
    }

    /// The fault's message after `opening`, and its lines from the innermost call outward.
    fn fault(&self, opening: &str, fault: &Fault) -> String {
        let message = format!("{opening}{}", fault.message.replace('\n', " "));
        let mut text = self.wrapped("", &shorten(&message, 400));
        let mut lines = fault.lines.clone();
        lines.dedup();
        for &line in lines.iter().rev().take(CALL_LINES) {
            text += &self.place(line);
        }
        text
    }

    fn place(&self, line: usize) -> String {
        let code = shorten(self.attempt.line(line), 72);
        harmless(&format!("\n  at {}:{line}\n      {code}", self.attempt.name))
    }

    fn leak(&self, leak: &Leak) -> String {
        let earlier = match leak {
            Leak::After(earlier) => shorten(&self.problem.signature.write(&earlier.args), 76),
            Leak::AfterMany(cases) => format!("the {} before it", count(*cases, "case")),
            Leak::Unrepeatable => {
                let advice = "This case passed when it was run again: the answer changes from run \
                    to run. Look for randomness or hash order.";
                return self.wrapped("", advice);
            }
        };
        let advice = "Your state leaks between calls. Look for a static, a global, a class \
            attribute or a default argument. This case is right alone, and fails after";
        format!("{}\n  {earlier}", self.wrapped("", advice))
    }

    fn printed(&self) -> Option<String> {
        let lines: Vec<&str> = self.report.printed().trim_end().lines().collect();
        let mut text = String::from(match lines.len() {
            0 => return None,
            1..=PRINTED_LINES => "It printed:",
            _ => "It printed, ending with:",
        });
        for line in &lines[lines.len().saturating_sub(PRINTED_LINES)..] {
            text += &format!("\n  {}", shorten(&harmless(line), 76));
        }
        Some(text)
    }

    fn warning(&self, warning: &Warning) -> String {
        let (label, text) = match warning {
            Warning::Remark(remark) => return self.wrapped("", remark),
            Warning::Overflow(fault) => ("integer overflow", self.overflow(fault)),
            Warning::TopLevel(fault) => (
                "your own top-level code failed",
                self.fault("The class was judged all the same. Cause: ", fault),
            ),
            Warning::MuchPrinting(bytes) => {
                let advice = format!(
                    "It printed {} MiB on one case. Take the print out before you submit: it is \
                     slow, and LeetCode may refuse that much output.",
                    bytes >> 20
                );
                ("a print in a loop", self.wrapped("", &advice))
            }
        };
        format!("{}\n{text}", (self.paint)(Tone::Caution, &format!("Warning: {label}")))
    }

    fn overflow(&self, fault: &Fault) -> String {
        let consequence = if self.report.verdict() == Verdict::Accepted {
            "It is right only because the overflow wraps, as on LeetCode; a debug build panics."
        } else {
            "It was judged with wrapping, as on LeetCode."
        };
        let message = fault.message.trim_start_matches("panic: ").into();
        let cause = Fault { message, lines: fault.lines.clone() };
        self.fault(&format!("{consequence} Cause: "), &cause)
    }

    fn slip(&self, slip: &Slip) -> String {
        let code = shorten(&harmless(self.attempt.line(slip.line)), 74);
        let label = format!("Python slip: {}, on line {}\n    {code}", slip.kind.id(), slip.line);
        let reason = [slip.kind.reason_in_english(), slip.kind.reason_in_chinese()];
        self.with_reason(&label, &reason.map(|text| Block::Paragraph(text.into())))
    }

    fn mistakes(&self, label: &str, ids: &[&str]) -> Vec<String> {
        let note = Note::parse(self.problem.note());
        let noted = note.mistakes();
        let mut named = Vec::new();
        for id in ids {
            let found = noted.iter().find(|mistake| mistake.id == *id);
            let reason = found.map_or(&[][..], |mistake| &mistake.reason);
            named.push(self.with_reason(&format!("{label}: {id}"), reason));
        }
        named
    }

    fn with_reason(&self, label: &str, reason: &[Block]) -> String {
        let mut lines = vec![(self.paint)(Tone::Strong, label)];
        let kept = self.language.map_or(reason.to_vec(), |language| language.keep(reason));
        for block in kept {
            if let Block::Paragraph(text) = block {
                lines.push(self.wrapped("  ", &text.replace('`', "")));
            }
        }
        lines.join("\n")
    }

    fn observed(&self) -> Option<String> {
        let Cause::Observed(sentences) = &self.report.failure()?.cause else { return None };
        let mut lines = vec!["It matches no known mistake. Observed:".to_string()];
        for sentence in sentences {
            lines.push(self.wrapped("  ", sentence));
        }
        Some(lines.join("\n"))
    }

    fn wrapped(&self, indent: &str, text: &str) -> String {
        let lines = wrap(&harmless(text), self.columns - indent.len());
        format!("{indent}{}", lines.join(&format!("\n{indent}")))
    }
}

fn in_the_compilers_layout(fault: &Fault) -> String {
    let lines: Vec<String> =
        harmless(&fault.message).lines().map(|line| shorten(line, 200)).collect();
    lines.join("\n")
}

fn duration(seconds: i64) -> String {
    match seconds.max(0) {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds @ ..172_800 => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{} days", seconds / 86_400),
    }
}
