//! Brings what was typed or dictated to one spelling. A note's terms go through the same step.

mod cost;
mod token;
pub mod vocabulary;

use std::ops::Range;

use cost::Cost;
use token::{STOP, Token};

const ACRONYMS: [&str; 11] =
    ["dfs", "bfs", "dp", "bst", "lcs", "lis", "lru", "lca", "xor", "dsu", "dag"];
const HESITATIONS: [&str; 7] = ["um", "umm", "uh", "uhh", "er", "erm", "hmm"];
const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    /// In lower case. A number is in digits.
    Word(String),
    Cost(Cost),
    EndOfSentence,
}

pub struct Spelled {
    pub spelling: Spelling,
    /// Where it stands in the text.
    pub span: Range<usize>,
}

pub fn spell(text: &str) -> Vec<Spelled> {
    let mut tokens = token::tokens(text);
    tokens.retain(|token| !HESITATIONS.contains(&token.text.as_str()));
    let tokens = with_numbers_and_acronyms(&tokens);
    let words = texts(&tokens);
    let mut spelled = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let (spelling, length) = match (cost::read(&words[at..]), words[at]) {
            (Some((cost, length)), _) => (Some(Spelling::Cost(cost)), length),
            (None, STOP) => (Some(Spelling::EndOfSentence), 1),
            (None, "(" | ")" | "," | "^") => (None, 1),
            (None, word) => (Some(Spelling::Word(word.into())), 1),
        };
        if let Some(spelling) = spelling {
            spelled.push(Spelled { spelling, span: span_of(&tokens[at..at + length]) });
        }
        at += length;
    }
    spelled
}

fn texts(tokens: &[Token]) -> Vec<&str> {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].span.start..tokens[tokens.len() - 1].span.end
}

fn with_numbers_and_acronyms(tokens: &[Token]) -> Vec<Token> {
    let words = texts(tokens);
    let mut joined = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let rest = &words[at..];
        let (text, length) = number(rest).or(acronym(rest)).unwrap_or((rest[0].into(), 1));
        joined.push(Token { text, span: span_of(&tokens[at..at + length]) });
        at += length;
    }
    joined
}

/// The number below 100 that `words` start with, in digits, and how many words it takes.
fn number(words: &[&str]) -> Option<(String, usize)> {
    if let Some(units) = place_in(UNITS, words[0]) {
        return Some((units.to_string(), 1));
    }
    let tens = 20 + 10 * place_in(TENS, words[0])?;
    match words.get(1).and_then(|word| place_in(UNITS, word)) {
        Some(units @ 1..=9) => Some(((tens + units).to_string(), 2)),
        _ => Some((tens.to_string(), 1)),
    }
}

fn place_in(list: &str, word: &str) -> Option<usize> {
    list.split(' ').position(|listed| listed == word)
}

/// The acronym that `words` spell out, as in "D F S" or "D. F. S.", and how many words it takes.
fn acronym(words: &[&str]) -> Option<(String, usize)> {
    const LONGEST_WITH_STOPS: usize = 5;
    if words[0] == STOP {
        return None;
    }
    let mut letters = String::new();
    let singles = words.iter().take(LONGEST_WITH_STOPS).take_while(|word| word.len() == 1);
    for (at, &letter) in singles.enumerate() {
        if letter != STOP {
            letters += letter;
        }
        if ACRONYMS.contains(&letters.as_str()) {
            return Some((letters, at + 1));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Spelling, spell};

    fn spelling(text: &str) -> Vec<Spelling> {
        spell(text).into_iter().map(|one| one.spelling).collect()
    }

    /// Each row is one thing, and no two rows are the same thing.
    const ROWS: &[&str] = &[
        "O(1) | oh of one | o 1 | big O of 1 | O(26) | Ｏ（１）",
        "O(n) | O of N | big-O of n | order of n | o of and | O(h) | O(2n) | O(min(m, n)) | o n",
        "O(m·n) | big o of m times n | O(m*n) | oh of mn | O(N x M) | m times n | o of m by n \
         | O(rows * cols) | o of the amount times the number of coins | o of m times and",
        "O(n log n) | oh of n log n | n log n | O(nlogn) | O(n·log(n)) | n login | o of um n log in",
        "O(n log k) | n log k | O(k * log n)",
        "O(log n) | log n | o of log of n",
        "O(n²) | n square | O(n^2) | O(n**2) | O(n2) | o of n squared | n times n \
         | n to the power of two",
        "O(n³) | n cubed",
        "O(V + E) | v plus e | O of m plus n | O(n + E·α(n))",
        "O(2ⁿ) | two to the n | O(2^n) | o of 2 power n",
        "O(n·2ⁿ) | O of n times two to the n",
        "DFS | D F S | d.f.s | D. F. S | ＤＦＳ | 用DFS找",
        "twenty-six | 26 | Twenty six",
        "2D | two d | 2-D",
        "a+b=c | a plus b equals c",
        "n - 1 | n-1 | n minus one",
        "can't | cant | can’t",
    ];

    #[test]
    fn ways_to_say_one_thing_have_one_spelling() {
        let mut seen = Vec::new();
        for row in ROWS {
            let first = spelling(row.split(" | ").next().unwrap());
            for way in row.split(" | ") {
                assert_eq!(spelling(way), first, "{way}");
            }
            assert!(!seen.contains(&first), "{row}");
            seen.push(first);
        }
    }

    #[test]
    fn a_cost_ends_where_the_sentence_goes_on() {
        for rest in ["time", "i think", "times because", "to the end", "by using", "two pointers"] {
            let said = spelling(&format!("o of n {rest}"));
            assert_eq!(said, [spelling("O(n)"), spelling(rest)].concat(), "{rest}");
        }
    }

    #[test]
    fn ordinary_english_holds_no_cost() {
        for text in [
            "oh and start from the left",
            "an m by n grid",
            "the order of the courses",
            "all of one color",
            "n plus one",
            "r plus c",
            "we log the error",
        ] {
            assert!(!spelling(text).iter().any(|one| matches!(one, Spelling::Cost(_))), "{text}");
        }
    }
}
