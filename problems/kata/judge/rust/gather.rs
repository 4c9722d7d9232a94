//! Sends an attempt's prints to `prints.rs`, which writes many lines at a time. `println!` makes a
//! system call for each line, and a million of those can take longer than the time limit.

use crate::kata::judge::attempt::Attempt;

/// Each macro that prints, and the one that takes its place.
const MACROS: [(&str, &str); 4] =
    [("print", "write"), ("println", "writeln"), ("eprint", "write"), ("eprintln", "writeln")];

/// `None` if it has no print. Every line stays in its place.
pub fn with_gathered_prints(attempt: &Attempt) -> Option<Attempt> {
    let code = attempt.code_alone();
    let mut source = attempt.source.clone();
    // From the end, so that the places before each change still hold.
    for (bang, opening) in code.rmatch_indices("!(") {
        let start = code[..bang].trim_end_matches(is_in_a_name).len();
        if let Some((_, writer)) = MACROS.iter().find(|(name, _)| *name == &code[start..bang]) {
            let call = format!("{writer}!(crate::kata_printing::prints::Out, ");
            source.replace_range(start..bang + opening.len(), &call);
        }
    }
    if source == attempt.source {
        return None;
    }
    let prints = include_str!("prints.rs");
    Some(attempt.with_source(format!(
        "{source}\nmod kata_printing {{ use crate::kata_harness as harness; pub mod prints {{\n\
         {prints}}} }}"
    )))
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
