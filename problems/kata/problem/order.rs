//! An order of growth, written as in a note: `O(n log n)`, `O(m·n)`, `O(V + E)`.

use std::fmt;
use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order(pub &'static str);

impl Order {
    pub fn is_well_formed(self) -> bool {
        let is_balanced = self.0.matches('(').count() == self.0.matches(')').count();
        self.0.starts_with("O(") && self.0.ends_with(')') && is_balanced
    }

    /// The power to which it grows when every length, side and amount grows alike. Logarithms do
    /// not count, nor does `L`, the length of one word. An exponential has none.
    pub fn degree(self) -> Option<u32> {
        if !self.is_well_formed() || self.0.contains(['^', '!', 'ⁿ', 'ᵏ', 'ᵐ', 'ᴸ']) {
            return None;
        }
        Some(degree_of_sum(&mut self.0.strip_prefix("O(")?.chars().peekable()))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Reads up to the bracket that closes the sum.
fn degree_of_sum(text: &mut Peekable<Chars>) -> u32 {
    let mut highest = 0;
    let mut product = 0;
    let mut last_factor = 0;
    let mut is_in_logarithm = false;
    while let Some(letter) = text.next() {
        let factor = match letter {
            ')' => break,
            '+' | ',' => {
                highest = highest.max(product);
                product = 0;
                continue;
            }
            '²' | '³' => {
                product += if letter == '²' { last_factor } else { 2 * last_factor };
                continue;
            }
            '(' => degree_of_sum(text),
            _ if letter.is_alphabetic() => match word(letter, text).as_str() {
                "log" | "α" => {
                    is_in_logarithm = true;
                    last_factor = 0;
                    continue;
                }
                "min" | "max" => continue,
                "L" => 0,
                _ => 1,
            },
            _ => continue,
        };
        last_factor = if is_in_logarithm { 0 } else { factor };
        product += last_factor;
        is_in_logarithm = false;
    }
    highest.max(product)
}

fn word(first: char, text: &mut Peekable<Chars>) -> String {
    let mut word = String::from(first);
    while let Some(letter) = text.next_if(char::is_ascii_alphabetic) {
        word.push(letter);
    }
    word
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn the_degree_is_that_of_the_largest_product() {
        for (text, degree) in [
            ("O(1)", Some(0)),
            ("O(log(m·n))", Some(0)),
            ("O(log min(m, n))", Some(0)),
            ("O(n log² n)", Some(1)),
            ("O((V + E) log V)", Some(1)),
            ("O(n·α(n))", Some(1)),
            ("O(n·L²)", Some(1)),
            ("O(amount·c)", Some(2)),
            ("O(n + m·n)", Some(2)),
            ("O(n³)", Some(3)),
            ("O((m·n)²)", Some(4)),
            ("O(n·2ⁿ)", None),
            ("O(n!)", None),
        ] {
            assert_eq!(Order(text).degree(), degree, "{text}");
        }
    }
}
