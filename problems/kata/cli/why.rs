//! `kata why`

use std::process::ExitCode;

use super::render::Style;
use super::request::Request;
use super::screen::quoted_path;
use super::verdict::VerdictScreen;
use super::waiting::with_progress;
use super::{App, Arguments, Outcome};
use crate::kata::judge::{self, Attempt, Cases, Report, Toolchain, Verdict};
use crate::kata::text::{harmless, shorten};
use crate::kata::why::{self, Explanation};

pub const HELP: &str = "\
Usage: {kata} why [PROBLEM [FILE]] [--input INPUT] [--fix] [--time-limit SECONDS]

Shows where your own code goes wrong: a dry run of your Python on the smallest
failing input, and the line to look at if there is evidence for one. With no
problem it takes the attempt last started. Your file is never changed.

  --input INPUT   dry-run this input instead, right or wrong
  --fix           print the change as a diff, for `patch`; without it, the
                  change stays hidden so that you can find it

Exits as check does: 0 if the code is right, 1 if not, 2 for a usage error.";

pub fn run(app: &App, arguments: &Arguments) -> Outcome {
    let request = Request::of(app, arguments)?;
    let screen = &app.screen;
    let (attempt, report) = request.read(app)?.judge(&|attempt| request.check(attempt))?;
    let problem = request.problem;
    let time_limit = request.time_limit(&attempt);
    let verdict = VerdictScreen {
        app,
        request: &request,
        attempt: &attempt,
        report: &report,
        since_start: None,
    };
    let is_right = report.verdict() == Verdict::Accepted;
    let code = if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    let Some(case) = report.case() else {
        verdict.show(true);
        if is_right {
            screen.say(&format!(
                "Nothing goes wrong. For a dry run, add an input: {} why {} --input INPUT",
                app.kata, request.words
            ));
        }
        return Ok(code);
    };
    verdict.show_failure();

    let wants_fix = arguments.option("--fix").is_some();
    let found = with_progress(|| {
        // An input that the attempt gets right says nothing of where its fault is.
        let whole = (is_right && wants_fix)
            .then(|| judge::check(problem, &attempt, Cases::Unexplained, time_limit))
            .transpose()?;
        let failure = [Some(&report), whole.as_ref()]
            .into_iter()
            .flatten()
            .find(|report| report.verdict() != Verdict::Accepted);
        Ok::<_, String>((
            why::explain(problem, &attempt, case, failure, time_limit.per_case)?,
            failure.is_some(),
        ))
    });
    let (found, has_failed) = found?;
    match &found.dry_run {
        _ if wants_fix => {}
        Some(dry_run) => screen.line(&format!("\n{}", harmless(dry_run))),
        None if attempt.toolchain == Toolchain::Python => {
            screen.line("\nThis input is too large for a dry run; give a small one with --input.")
        }
        None => screen.line("\nThe dry run is for Python attempts only."),
    }
    if has_failed {
        screen.line("");
        point(app, &request, &attempt, &report, &found, wants_fix);
    }
    Ok(code)
}

fn point(
    app: &App,
    request: &Request,
    attempt: &Attempt,
    report: &Report,
    found: &Explanation,
    wants_fix: bool,
) {
    let (screen, search) = (&app.screen, &found.search);
    let look_at = |line: usize| {
        let label = screen.renderer.paint(Style::Bold, &format!("Look at line {line}:"));
        screen.line(&format!("{label}   {}", shorten(&harmless(attempt.line(line)), 60)));
    };
    if let Some(fix) = &search.fix {
        look_at(fix.line);
        let found = match fix.is_addition() {
            true => "Something is missing next to it: one addition passes every case",
            false => "One change there passes every case",
        };
        if wants_fix {
            screen.line(&format!("{found}:\n"));
            let saved = std::fs::read_to_string(&request.path).unwrap_or_default();
            // A diff must keep its tabs and line endings, but no other control reaches the terminal.
            let is_safe = |letter: &char| !letter.is_control() || "\t\r\n".contains(*letter);
            screen.write(&fix.diff(attempt, &saved).chars().filter(is_safe).collect::<String>());
            let (file, binary) =
                (quoted_path(&request.path), if saved.contains('\r') { "--binary " } else { "" });
            screen.line(&format!(
                "\nTo apply it: {} why {} --fix | patch {binary}{file}",
                app.kata, request.words
            ));
        } else {
            screen
                .line(&format!("{found}. To see it:\n  {} why {} --fix", app.kata, request.words));
        }
        return;
    }
    let verdict = VerdictScreen { app, request, attempt, report, since_start: None };
    let named = verdict.words().named_cause();
    screen.say(&match (search.is_cut_short, report.verdict()) {
        (true, _) => format!("No small change mends it, of the {} that there was time to try.", search.tried),
        _ if named.is_some() => format!("No small change mends it, of {} tried.", search.tried),
        (_, Verdict::TimeLimitExceeded) if search.tried < 20 => "No small change mends it: the approach is too slow for the largest inputs.".into(),
        _ => format!("No small change mends it, of {} tried. That suggests that the approach is at fault, or that there is more than one slip.", search.tried),
    });
    named.iter().for_each(|named| screen.line(&format!("\n{named}\n")));
    screen.line(&format!("Next: {} show {} pattern", app.kata, request.problem.number()));
}
