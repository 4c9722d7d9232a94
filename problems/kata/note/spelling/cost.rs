//! Reads an order of growth, whether it is written `O(m·n)` or said "big oh of m times n".

use std::collections::{BTreeMap, BTreeSet};

/// A sum of products, without its letters, which are the speaker's own choice: O(V + E) is
/// O(m + n). O(n log k) is still not O(n log n), as it has two sizes.
#[derive(Clone, Debug, PartialEq)]
pub struct Cost(Vec<Vec<Growth>>);

/// How a product grows with one of its sizes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Growth {
    power: u32,
    logs: u32,
    is_exponent: bool,
}

#[derive(Clone, PartialEq)]
enum Piece {
    Size(String),
    Number(u32),
    Times,
    Plus,
    Log,
    Power,
}

/// What stands before a formula. The surer it is, the more may count as a size.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    /// `O(`
    Bracket,
    /// "O of"
    Said,
    /// "oh", "order of" and the like, which are also ordinary English.
    Doubtful,
    Missing,
}

/// The letters that name a size with no "O of" before them.
const SIZE_LETTERS: &str = "mnkvehlwrcd";
/// What dictation makes of "n".
const SOUNDS_LIKE_N: [&str; 5] = ["and", "in", "an", "en", "end"];
/// These go on with the sentence, as in "O of n times, because".
const NOT_SIZES: &str = "and because since so but with for in or as if where which is it i we \
    o oh big complexity time space overall";

/// The cost that `words` start with, and how many words it takes.
pub fn read(words: &[&str]) -> Option<(Cost, usize)> {
    let (opening, start) = opening(words);
    let (pieces, length) = if opening == Opening::Bracket {
        let length = bracketed(&words[start..])?;
        (written(&words[start..start + length]), length)
    } else {
        said(&words[start..], opening)
    };
    if pieces.is_empty() || opening == Opening::Missing && !is_plainly_a_cost(&pieces) {
        return None;
    }
    Some((Cost::of(&pieces), start + length))
}

fn opening(words: &[&str]) -> (Opening, usize) {
    let big = usize::from(words.first() == Some(&"big"));
    match words[big..] {
        ["o" | "bigo" | "theta", "(", ..] => (Opening::Bracket, big + 1),
        ["o" | "oh" | "bigo" | "theta", "of", "(", ..] => (Opening::Bracket, big + 2),
        ["o" | "oh" | "bigo" | "theta", "of" | "off", ..] => (Opening::Said, big + 2),
        ["order" | "all" | "0", "of", next, ..] if next != "1" => (Opening::Doubtful, big + 2),
        ["o" | "oh" | "bigo" | "order", ..] => (Opening::Doubtful, big + 1),
        _ => (Opening::Missing, 0),
    }
}

/// How many words there are from the bracket that `words` start with to its partner.
fn bracketed(words: &[&str]) -> Option<usize> {
    const LONGEST_FORMULA: usize = 40;
    let mut depth = 0;
    for (at, &word) in words.iter().enumerate().take(LONGEST_FORMULA) {
        depth += i32::from(word == "(") - i32::from(word == ")");
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

fn written(mut words: &[&str]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while !words.is_empty() {
        let length = match words {
            // Such a call is one size, whatever is in its brackets.
            ["min" | "max" | "len", "(", ..] => {
                pieces.push(Piece::Size(format!("call {}", pieces.len())));
                1 + bracketed(&words[1..]).unwrap_or(0)
            }
            // The inverse Ackermann function is as good as constant.
            ["α" | "alpha", "(", ..] => 1 + bracketed(&words[1..]).unwrap_or(0),
            _ => take_piece(words, Opening::Bracket, &mut pieces).unwrap_or(1),
        };
        words = &words[length..];
    }
    pieces
}

/// The longest formula that `words` start with, and how many words it takes.
fn said(words: &[&str], opening: Opening) -> (Vec<Piece>, usize) {
    const LONGEST_FORMULA: usize = 20;
    let mut pieces = Vec::new();
    let mut whole = (Vec::new(), 0);
    let mut at = 0;
    while at < LONGEST_FORMULA
        && let Some(length) = take_piece(&words[at..], opening, &mut pieces)
    {
        at += length;
        if !awaits_operand(&pieces) {
            whole = (pieces.clone(), at);
        }
    }
    whole
}

fn awaits_operand(pieces: &[Piece]) -> bool {
    !matches!(pieces.last(), Some(Piece::Size(_) | Piece::Number(_)))
}

/// Adds what `words` start with, if it goes on with the formula, and says how many words that took.
fn take_piece(words: &[&str], opening: Opening, pieces: &mut Vec<Piece>) -> Option<usize> {
    let (more, length) = match *words {
        ["log" | "lg", "of" | "(", ..] => (vec![Piece::Log], 2),
        ["log" | "lg", ..] => (vec![Piece::Log], 1),
        ["login", ..] => (vec![Piece::Log, Piece::Size("n".into())], 1),
        [word, ..] if !run_together(word).is_empty() => (run_together(word), 1),
        _ if awaits_operand(pieces) => operand(words, opening, pieces)?,
        _ => operator(words, opening)?,
    };
    pieces.extend(more);
    Some(length)
}

/// The pieces of a word such as "n", "mn" or "nlogn", and none for any other.
fn run_together(word: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (at, letters) in word.split("log").enumerate() {
        let is_english = letters.len() > 1 && letters.contains('e');
        if letters.len() > 3 || is_english || letters.contains(|one| !SIZE_LETTERS.contains(one)) {
            return Vec::new();
        }
        if at > 0 {
            pieces.push(Piece::Log);
        }
        pieces.extend(letters.chars().map(|letter| Piece::Size(letter.into())));
    }
    pieces
}

fn operand(words: &[&str], opening: Opening, before: &[Piece]) -> Option<(Vec<Piece>, usize)> {
    let word = *words.first()?;
    if let Ok(number) = word.parse() {
        return Some((vec![Piece::Number(number)], 1));
    }
    let is_sure = matches!(opening, Opening::Bracket | Opening::Said);
    let expects_n = match before {
        [] => is_sure,
        [.., Piece::Log] => true,
        [.., Piece::Size(size), Piece::Times] => size == "m",
        _ => false,
    };
    if expects_n && SOUNDS_LIKE_N.contains(&word) {
        return Some((vec![Piece::Size("n".into())], 1));
    }
    let (name, length) = match *words {
        ["the", "number" | "length" | "size", "of", name, ..] => (name, 4),
        ["number" | "length" | "size", "of", name, ..] => (name, 3),
        ["the", name, ..] => (name, 2),
        _ => (word, 1),
    };
    let is_name =
        name.starts_with(char::is_alphabetic) && !NOT_SIZES.split(' ').any(|no| no == name);
    // "O of n to the end" has no exponent.
    if !is_sure || !is_name || opening == Opening::Said && before.last() == Some(&Piece::Power) {
        return None;
    }
    Some((vec![Piece::Size(name.into())], length))
}

fn operator(words: &[&str], opening: Opening) -> Option<(Vec<Piece>, usize)> {
    Some(match *words {
        ["times", "times", ..] => (vec![Piece::Power], 2),
        ["multiply" | "multiplied", "by", ..] => (vec![Piece::Times], 2),
        ["times" | "multiply", ..] => (vec![Piece::Times], 1),
        ["time", "n" | "m", ..] if opening == Opening::Said => (vec![Piece::Times], 1),
        // With no O before it, "m by n" is the shape of a grid.
        ["by" | "x", next, ..] if opening != Opening::Missing && next.len() == 1 => {
            (vec![Piece::Times], 1)
        }
        ["x", ..] if opening == Opening::Bracket => (vec![Piece::Times], 1),
        ["plus", ..] => (vec![Piece::Plus], 1),
        ["minus", ..] if opening == Opening::Bracket => (vec![Piece::Plus], 1),
        ["square" | "squared", ..] => (vec![Piece::Power, Piece::Number(2)], 1),
        ["cube" | "cubed", ..] => (vec![Piece::Power, Piece::Number(3)], 1),
        ["to", "the", "power", "of", ..] => (vec![Piece::Power], 4),
        ["to", "the", "power", ..] | ["to", "power", "of", ..] => (vec![Piece::Power], 3),
        ["to", "the" | "power", ..] | ["power", "of", ..] => (vec![Piece::Power], 2),
        ["^" | "power", ..] => (vec![Piece::Power], 1),
        _ => return None,
    })
}

/// "n log n" and "m times n" need no O, but "n plus 1" and "r plus c" are only arithmetic.
fn is_plainly_a_cost(pieces: &[Piece]) -> bool {
    let mut sizes = Vec::new();
    for piece in pieces {
        if let Piece::Size(name) = piece {
            sizes.push(name.as_str());
        }
    }
    match pieces {
        [Piece::Number(base), rest @ ..] => {
            *base > 1 && matches!(rest, [Piece::Power, Piece::Size(_), ..])
        }
        _ if pieces.contains(&Piece::Log) => !sizes.is_empty(),
        _ => {
            let is_compound = sizes.len() > 1 || pieces.contains(&Piece::Power);
            is_compound && (sizes.contains(&"n") || sizes.contains(&"v"))
        }
    }
}

impl Cost {
    fn of(pieces: &[Piece]) -> Self {
        let products: BTreeSet<_> =
            pieces.split(|piece| *piece == Piece::Plus).map(growth_by_size).collect();
        let mut sum = Vec::new();
        for product in products.into_iter().filter(|product| !product.is_empty()) {
            let mut growths: Vec<Growth> = product.into_values().collect();
            growths.sort();
            sum.push(growths);
        }
        sum.sort();
        Self(sum)
    }
}

fn growth_by_size(product: &[Piece]) -> BTreeMap<&str, Growth> {
    let mut sizes: BTreeMap<&str, Growth> = BTreeMap::new();
    for (at, piece) in product.iter().enumerate() {
        let Piece::Size(name) = piece else { continue };
        let growth = sizes.entry(name).or_default();
        match (&product[..at], &product[at + 1..]) {
            ([.., Piece::Log], _) => growth.logs += 1,
            ([.., Piece::Power], _) => growth.is_exponent = true,
            (_, [Piece::Power, Piece::Number(power), ..]) => {
                growth.power = growth.power.saturating_add(*power);
            }
            _ => growth.power = growth.power.saturating_add(1),
        }
    }
    sizes
}
