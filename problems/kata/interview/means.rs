//! Finds a forbidden means: in the syntax, or by watching a Python attempt run.

use super::accepted::Accepted;
use super::live_code::LiveCode;
use super::objection::Objection;
use super::probe::{self, Gauge};
use super::tokens::{is_name, is_number};
use crate::kata::judge::check::Measured;
use crate::kata::problem::Means;

const CASES_WATCHED: usize = 40;
/// Changes are looked for after every line, so only on short inputs.
const SIZES_WATCHED: std::ops::Range<usize> = 6..100;

const ADDING: &[&str] = &[
    "sum",
    "fsum",
    "add",
    "sub",
    "__add__",
    "__sub__",
    "wrapping_add",
    "wrapping_sub",
    "checked_add",
    "checked_sub",
    "saturating_add",
    "saturating_sub",
    "overflowing_add",
];
const DIVIDING: &[&str] = &[
    "divmod",
    "floordiv",
    "truediv",
    "__floordiv__",
    "__truediv__",
    "div",
    "checked_div",
    "wrapping_div",
    "div_euclid",
];
const SORTING: &[&str] = &[
    "sorted",
    "sort",
    "sort_by",
    "sort_by_key",
    "sort_by_cached_key",
    "sort_unstable",
    "sort_unstable_by",
    "sort_unstable_by_key",
    "into_sorted_vec",
];
const SERIALISING: &[&str] = &["json", "pickle", "marshal", "dumps", "eval", "literal_eval"];
const BISECTING: &[&str] = &[
    "bisect",
    "bisect_left",
    "bisect_right",
    "binary_search",
    "binary_search_by",
    "binary_search_by_key",
    "partition_point",
];
const WIDE_TYPES: [&str; 4] = ["i64", "u64", "i128", "u128"];
/// After one of these, a sign belongs to what follows.
const KEYWORDS: [&str; 11] =
    ["return", "if", "else", "elif", "while", "in", "and", "or", "not", "match", "yield"];

pub fn objection(accepted: &Accepted) -> Option<Objection> {
    let forbidden = &accepted.problem.parts.standard.forbidden;
    if forbidden.is_empty() {
        return None;
    }
    let code = LiveCode::of(&accepted.problem.signature, accepted.attempt);
    for &means in forbidden {
        let place = code.places().find(|&at| is_used_at(means, &code, at, accepted.is_python()));
        if let Some(at) = place {
            return Some(Objection::Means {
                means,
                line: code.line(at),
                word: code.text(at).into(),
            });
        }
        if let Some(line) = line_seen_running(accepted, means) {
            return Some(Objection::Means { means, line, word: String::new() });
        }
    }
    None
}

pub(super) fn is_used_at(means: Means, code: &LiveCode, at: usize, is_python: bool) -> bool {
    let token = code.text(at);
    match means {
        Means::PlusAndMinus => {
            matches!(token, "+" | "-" | "+=" | "-=") && is_arithmetic(code, at)
                || calls(code, at, ADDING)
        }
        // Halving an index divides no product.
        Means::Division => {
            matches!(token, "/" | "//" | "/=" | "//=") && !is_number(code.text(at + 1))
                || token == "**" && code.text(at + 1) == "-"
                || calls(code, at, DIVIDING)
        }
        Means::Sorting => calls(code, at, SORTING) && !sorts_a_few(code, at),
        Means::WideIntegers => !is_python && is_wide(token),
        Means::BigIntegers => converts_a_whole_input(code, at),
        Means::Serialiser => calls(code, at, SERIALISING),
        Means::BitCount => {
            calls(code, at, &["bit_count", "count_ones", "count_zeros"])
                || counts_binary_digits(code, at)
        }
        // A square, or a constant such as 2**31, is not the whole job.
        Means::Power => {
            matches!(token, "**" | "**=") && is_python && !is_number(code.text(at + 1))
                || calls(code, at, &["pow", "powi", "powf", "__pow__"])
                    && !code.inside(at + 1).last().is_some_and(|last| is_number(last))
        }
        Means::Bisection => calls(code, at, BISECTING),
        Means::NewNodes => copies_a_value_into_a_node(code, at),
        Means::Library(names) => calls(code, at, names),
        Means::SecondPass | Means::ChangingTheInput => false,
    }
}

/// Whether a library's function is called here, or something of its module.
fn calls(code: &LiveCode, at: usize, names: &[&str]) -> bool {
    let is_a_module = code.text(at + 1) == "." && code.before(at, 1) != ".";
    names.contains(&code.text(at))
        && (is_a_module || matches!(code.text(at + 1), "(" | "::"))
        && code.is_from_a_library(at)
}

/// Not the sign of a number, nor a part of a constant such as `(1 << 32) - 1`.
fn is_arithmetic(code: &LiveCode, at: usize) -> bool {
    let left = code.before(at, 1);
    let has_left_operand =
        is_number(left) || matches!(left, ")" | "]") || is_name(left) && !KEYWORDS.contains(&left);
    let mut on_the_left = (0..at).rev().map(|before| code.text(before));
    let first_word = on_the_left.find(|&token| is_name(token) || matches!(token, "=" | "&" | ">"));
    let is_constant = is_number(code.text(at + 1))
        && first_word.is_some_and(|word| !is_name(word) || KEYWORDS.contains(&word));
    has_left_operand && !is_constant
}

/// Such as the three candidates for a pivot.
fn sorts_a_few(code: &LiveCode, at: usize) -> bool {
    let inside = code.inside(at + 1);
    code.text(at) == "sorted"
        && matches!(inside.first(), Some(&"[" | &"("))
        && inside.contains(&",")
        && !inside.contains(&"for")
        && !inside.contains(&"*")
}

fn is_wide(token: &str) -> bool {
    WIDE_TYPES.iter().any(|&wide| token == wide || is_number(token) && token.ends_with(wide))
}

fn converts_a_whole_input(code: &LiveCode, at: usize) -> bool {
    if calls(code, at, &["int"]) {
        let inside = code.inside(at + 1);
        return matches!(inside[..], [name] if is_a_parameter(code, name))
            || inside.starts_with(&[".", "join"]);
    }
    // `map(int, num1)` takes one digit at a time, but `map(int, (num1, num2))` takes both inputs.
    if calls(code, at, &["map"]) {
        let inside = code.inside(at + 1);
        return inside.first() == Some(&"int")
            && inside.iter().filter(|name| is_a_parameter(code, name)).count() > 1
            && !inside.contains(&"+");
    }
    calls(code, at, &["parse"]) && is_a_parameter(code, code.before(at, 2))
        || calls(code, at, &["eval", "Decimal", "Fraction"])
}

fn is_a_parameter(code: &LiveCode, name: &str) -> bool {
    code.parameters.iter().any(|parameter| parameter == name)
}

/// As in `bin(n).count("1")`. The `f` is that of an f-string.
fn counts_binary_digits(code: &LiveCode, at: usize) -> bool {
    calls(code, at, &["count"])
        && (0..at).any(|before| matches!(code.text(before), "bin" | "format" | "f"))
}

/// A dummy head has a constant for its value.
fn copies_a_value_into_a_node(code: &LiveCode, at: usize) -> bool {
    if code.text(at) != "ListNode" {
        return false;
    }
    let opening = if code.text(at + 1) == "::" { at + 3 } else { at + 1 };
    let inside = code.inside(opening);
    inside.windows(2).any(|pair| pair == [".", "val"])
        || matches!(inside[..], [name] if is_name(name) && !matches!(name, "None" | "inf"))
}

fn line_seen_running(accepted: &Accepted, means: Means) -> Option<usize> {
    let gauge = match means {
        Means::SecondPass if accepted.is_python() => Gauge::SecondPass,
        Means::ChangingTheInput if accepted.is_python() => Gauge::Changes,
        _ => return None,
    };
    let mut cases: Vec<&Measured> =
        accepted.cases.iter().filter(|case| SIZES_WATCHED.contains(&case.size)).collect();
    cases.sort_by_key(|case| std::cmp::Reverse(case.size));
    // A short list is walked half-way by the few steps that unlink a node.
    let largest = cases.first()?.size;
    cases.retain(|case| 2 * case.size > largest);
    cases.truncate(CASES_WATCHED);
    let readings = probe::read(accepted, gauge, &cases);
    readings
        .iter()
        .find(|reading| reading.count > 0 && reading.line > 0)
        .map(|reading| reading.line)
}
