//! The numbers and characters that an attempt's source spells out. One that it uses as a marker or
//! as infinity may be a legal value, so each is tried as one.

const MOST: usize = 24;

/// Characters are given as their codes.
pub fn of(source: &str) -> Vec<i64> {
    let compact = source.replace(" ** ", "**").replace(" << ", "<<");
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || "_*<.".contains(letter);
    let words = compact.split(|letter| !is_part(letter)).flat_map(|word| word.split(".."));
    // Small numbers are in the other inputs already.
    let numbers = words.filter_map(number).filter(|&number| number > 6);
    let mut found: Vec<i64> = numbers.flat_map(|number| [number, -number]).collect();
    let letters: Vec<char> = source.chars().collect();
    for quoted in letters.windows(3) {
        if let [open @ ('"' | '\''), letter, close] = *quoted
            && open == close
        {
            found.push(letter as i64);
        }
    }
    found.sort_unstable_by_key(|number| (std::cmp::Reverse(number.abs()), *number));
    found.dedup();
    found.truncate(MOST);
    found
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
        let found = super::of("a = -999_999; b = 10 ** 4 + 1; c = 1 << 7; d = '#'; x2 = 1e3; inf");
        assert_eq!(found, [-999_999, 999_999, -10_000, 10_000, -1000, 1000, -128, 128, 35]);
    }
}
