//! The compiler's messages about a Rust attempt, with all that is about the harness cut out.

use super::source::ATTEMPT_FILE;
use crate::kata::judge::attempt::Attempt;
use crate::kata::judge::hints;
use crate::kata::judge::runner::Fault;
use crate::kata::problem::Signature;

const MOST_SHOWN: usize = 3;

/// The errors that are in the learner's own file.
pub fn in_attempt(messages: &str) -> Vec<&str> {
    messages.split("\n\n").filter(|error| is_in_attempt(error)).collect()
}

/// Where there is no error in the attempt, it is the call to it that does not compile.
pub fn fault(messages: &str, signature: &Signature, attempt: &Attempt) -> Fault {
    let errors = in_attempt(messages);
    if errors.is_empty() {
        return hints::wrong_signature(signature, attempt);
    }
    let mut shown: Vec<String> =
        errors.iter().take(MOST_SHOWN).map(|error| without_harness(error)).collect();
    if errors.len() > MOST_SHOWN {
        shown.push(format!("… and {} more", errors.len() - MOST_SHOWN));
    }
    let shown = shown.join("\n\n").replace("kata_given::", "");
    Fault::unplaced(shown.replace(ATTEMPT_FILE, &attempt.name))
}

fn is_in_attempt(error: &str) -> bool {
    let place = error.split_once("--> ").map(|(_, place)| place);
    place.is_some_and(|place| place.starts_with(ATTEMPT_FILE))
}

/// Cuts an error short where it starts to quote the generated crate root.
fn without_harness(error: &str) -> String {
    let lines: Vec<&str> = error.lines().collect();
    let Some(at) =
        lines.iter().position(|line| line.contains("> main.rs:") || line.contains(": main.rs:"))
    else {
        return error.into();
    };
    let mut kept = lines[..at].to_vec();
    kept.pop_if(|line| line.starts_with("help") || line.starts_with("note"));
    let kept = kept.join("\n");
    // The compiler would put a missing import in the crate root.
    match lines[at..].iter().find_map(|line| line.split_once("+ use ")) {
        Some((_, path)) => format!("{kept}\nhelp: add at the top: use {path}"),
        None => kept,
    }
}
