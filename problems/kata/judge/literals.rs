//! The numbers and characters that an attempt's source spells out. One that it uses as a marker or
//! as infinity may be a legal value, so each is tried as one.

use std::cmp::Reverse;

use crate::kata::problem::Problem;
use crate::kata::value::{Args, Value};

const MOST: usize = 24;
const HOSTS_FOR_A_WORD: usize = 6;
/// Numbers up to this are in the other inputs already.
const LARGEST_SMALL_NUMBER: i64 = 6;
/// A narrow type has a limit that the source need not spell out.
const NARROW_TYPES: [(&str, i64); 4] =
    [("i8", 1 << 7), ("u8", 1 << 8), ("i16", 1 << 15), ("u16", 1 << 16)];

/// Legal inputs that hold the literals: new ones, and some of `small` with a word worked in.
pub fn inputs(problem: &Problem, source: &str, small: &[Args]) -> Vec<Args> {
    let mut inputs = problem.inputs_holding(&numbers(source), small);
    let step = small.len().div_ceil(HOSTS_FOR_A_WORD).max(1);
    for word in quoted_words(source) {
        for host in small.iter().step_by(step) {
            let mut args = host.clone();
            let is_changed = args.iter_mut().any(|arg| append(arg, word));
            if is_changed && problem.check_legal(&args).is_ok() {
                inputs.push(args);
            }
        }
    }
    inputs
}

fn quoted_words(source: &str) -> Vec<&str> {
    let quoted = source.lines().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    quoted.filter(|word| (2..=MOST).contains(&word.len())).take(MOST).collect()
}

/// Adds the word to the last text in a list. A lone text gains nothing from one.
fn append(value: &mut Value, word: &str) -> bool {
    let Value::List(items) = value else { return false };
    let Some(Value::Text(text)) = items.last_mut() else { return false };
    text.push_str(word);
    true
}

/// The largest first. Characters are given as their codes.
fn numbers(source: &str) -> Vec<i64> {
    let mut found = Vec::new();
    for magnitude in magnitudes(source) {
        if magnitude > LARGEST_SMALL_NUMBER {
            found.extend([magnitude, -magnitude]);
        }
    }
    for (name, limit) in NARROW_TYPES {
        if source.contains(name) {
            found.push(limit);
        }
    }
    let letters: Vec<char> = source.chars().collect();
    for quoted in letters.windows(3) {
        if let ['"', letter, '"'] | ['\'', letter, '\''] = *quoted {
            found.push(letter as i64);
        }
    }
    found.sort_unstable_by_key(|number| (Reverse(number.abs()), *number));
    found.dedup();
    found.truncate(MOST);
    found
}

/// Signs are not read, so a marker such as `-2**31 + 7` gives both the sum and the difference.
fn magnitudes(source: &str) -> Vec<i64> {
    let mut compact = source.replace("i32::MAX", "2147483647").replace("i32::MIN", "2147483648");
    for operator in ["**", "<<", "+", "-"] {
        compact = compact.replace(&format!(" {operator} "), operator);
    }
    let compact = compact.replace(['(', ')'], " ").replace(" +", "+").replace(" -", "-");
    let mut found = Vec::new();
    for sum in compact.split(ends_a_sum).flat_map(|word| word.split("..")) {
        let terms: Vec<i64> = sum.split(['+', '-']).filter_map(number).collect();
        if let [base, offset] = terms[..] {
            found.extend([base.saturating_add(offset), base - offset]);
        }
        found.extend(terms);
    }
    found
}

fn ends_a_sum(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && !"_*<.+-".contains(letter)
}

/// Reads `999_999`, `7i32`, `1e9`, `0x3f`, `10**9` and `1<<30`.
fn number(word: &str) -> Option<i64> {
    let word = word.replace('_', "");
    let word = word.trim_end_matches("i32").trim_end_matches("i64");
    if let Some((base, power)) = word.split_once("**") {
        number(base)?.checked_pow(power.parse().ok()?)
    } else if let Some((base, shift)) = word.split_once("<<") {
        number(base)?.checked_mul(2_i64.checked_pow(shift.parse().ok()?)?)
    } else if let Some(hex) = word.strip_prefix("0x") {
        i64::from_str_radix(hex, 16).ok()
    } else {
        let real = word.parse::<f64>().ok().filter(|real| real.fract() == 0.0 && *real < 1e18);
        real.map(|real| real as i64)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn markers_are_found_however_they_are_spelled() {
        let found =
            super::numbers("a = -999_999; b = 10 ** 4 + 1; c = 1 << 7; d = '#'; x2 = 1e3; inf");
        let positive: Vec<i64> = found.iter().copied().filter(|&number| number > 0).collect();
        assert_eq!(positive, [999_999, 10_001, 10_000, 9999, 1000, 128, 35]);
        assert!(found.contains(&-999_999) && !found.contains(&-35));
    }

    #[test]
    fn a_computed_marker_is_found() {
        for source in ["let mark = i32::MIN + 7;", "mark = -2**31+7", "mark = -(1 << 31) + 7"] {
            assert!(super::numbers(source).contains(&(i64::from(i32::MIN) + 7)), "{source}");
        }
    }
}
