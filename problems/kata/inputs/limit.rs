//! The limits on one argument, as a problem states them.

use std::ops::RangeInclusive;

use crate::kata::value::Value;

pub const BILLION: i32 = 1_000_000_000;
pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const ALPHANUMERIC: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
pub const PRINTABLE: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \
    !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

/// A real number is generated as a whole number of these.
pub(super) const REAL_STEP: f64 = 1.0 / 64.0;
/// The most that an amount is in a small input, unless its limit says otherwise.
pub(super) const SMALL_AMOUNT: usize = 12;

#[derive(Clone)]
pub struct Limit {
    pub(super) kind: Kind,
    /// The values of a number, or the length of a collection.
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) small: Option<usize>,
    pub(super) few: Vec<i64>,
    pub(super) is_distinct: bool,
    pub(super) is_sorted: bool,
}

#[derive(Clone)]
pub(super) enum Kind {
    Any,
    Int,
    Amount,
    Real,
    /// Its values are places in this alphabet.
    Letter(Vec<char>),
    Text(Box<Limit>),
    List(Box<Limit>),
    /// A list with a limit for each place.
    Edge(Vec<Limit>),
    Matrix {
        cell: Box<Limit>,
        is_square: bool,
    },
    Tree(Box<Limit>),
    Looped(Box<Limit>),
    Calls(Vec<MethodLimits>),
}

/// The limits on the arguments of one method of a class.
#[derive(Clone)]
pub(super) struct MethodLimits {
    pub name: &'static str,
    pub arguments: Vec<Limit>,
}

pub fn any() -> Limit {
    Limit::new(Kind::Any, 0, 0)
}

pub fn int(values: RangeInclusive<i32>) -> Limit {
    Limit::new(Kind::Int, (*values.start()).into(), (*values.end()).into())
}

#[allow(dead_code, reason = "no problem takes an i64 yet")]
pub fn long(values: RangeInclusive<i64>) -> Limit {
    Limit::new(Kind::Int, *values.start(), *values.end())
}

pub fn real(values: RangeInclusive<f64>) -> Limit {
    let low = (values.start() / REAL_STEP).ceil();
    let high = (values.end() / REAL_STEP).floor();
    Limit::new(Kind::Real, low as i64, high as i64)
}

pub fn amount(values: RangeInclusive<i32>) -> Limit {
    Limit { kind: Kind::Amount, ..int(values) }
}

pub fn letter(alphabet: &str) -> Limit {
    Limit::new(Kind::Letter(alphabet.chars().collect()), 0, alphabet.chars().count() as i64 - 1)
}

pub fn text(length: RangeInclusive<usize>, alphabet: &str) -> Limit {
    Limit::sized(Kind::Text(letter(alphabet).into()), length)
}

pub fn list(length: RangeInclusive<usize>, item: Limit) -> Limit {
    Limit::sized(Kind::List(item.into()), length)
}

/// Its two ends, and perhaps a weight. Edges depend on each other, so none is generated.
pub fn edge<const N: usize>(places: [RangeInclusive<i32>; N]) -> Limit {
    Limit::sized(Kind::Edge(places.map(int).into()), N..=N)
}

pub fn matrix(sides: RangeInclusive<usize>, cell: Limit) -> Limit {
    Limit::sized(Kind::Matrix { cell: cell.into(), is_square: false }, sides)
}

pub fn tree(nodes: RangeInclusive<usize>, value: Limit) -> Limit {
    Limit::sized(Kind::Tree(value.into()), nodes)
}

pub fn looped(nodes: RangeInclusive<usize>, value: Limit) -> Limit {
    Limit::sized(Kind::Looped(value.into()), nodes)
}

pub fn interval(ends: RangeInclusive<i32>) -> Limit {
    list(2..=2, int(ends)).sorted().distinct()
}

pub fn calls(most: usize) -> Limit {
    Limit::sized(Kind::Calls(Vec::new()), 0..=most)
}

impl Limit {
    fn new(kind: Kind, low: i64, high: i64) -> Self {
        Self { kind, low, high, small: None, few: Vec::new(), is_distinct: false, is_sorted: false }
    }

    fn sized(kind: Kind, length: RangeInclusive<usize>) -> Self {
        Self::new(kind, *length.start() as i64, *length.end() as i64)
    }

    #[track_caller]
    pub fn distinct(self) -> Self {
        let has_values = matches!(self.kind, Kind::List(_) | Kind::Tree(_) | Kind::Matrix { .. });
        assert!(has_values, "`.distinct()` is only for `list`, `tree` and `matrix`");
        Self { is_distinct: true, ..self }
    }

    #[track_caller]
    pub fn sorted(self) -> Self {
        match self.kind {
            Kind::List(_) => Self { is_sorted: true, ..self },
            Kind::Tree(_) => Self { is_sorted: true, is_distinct: true, ..self },
            _ => panic!("`.sorted()` is only for `list` and `tree`"),
        }
    }

    #[track_caller]
    pub fn or_point(self) -> Self {
        assert!(self.is_interval(), "`.or_point()` is only for `interval`");
        Self { is_distinct: false, ..self }
    }

    #[track_caller]
    pub fn square(mut self) -> Self {
        let Kind::Matrix { is_square, .. } = &mut self.kind else {
            panic!("`.square()` is only for `matrix`");
        };
        *is_square = true;
        self
    }

    #[track_caller]
    pub fn of<const N: usize>(mut self, method: &'static str, arguments: [Limit; N]) -> Self {
        let Kind::Calls(methods) = &mut self.kind else {
            panic!("`.of()` is only for `calls`");
        };
        methods.push(MethodLimits { name: method, arguments: arguments.into() });
        self
    }

    pub fn small(self, most: usize) -> Self {
        Self { small: Some(most), ..self }
    }

    pub fn few(mut self, values: &[i32]) -> Self {
        self.scalar_mut().few = values.iter().map(|&value| value.into()).collect();
        self
    }

    #[track_caller]
    pub fn few_letters(mut self, letters: &str) -> Self {
        let scalar = self.scalar_mut();
        let is_letter = matches!(scalar.kind, Kind::Letter(_));
        assert!(is_letter, "`.few_letters()` is only for `text` and `letter`; use `.few()`");
        scalar.few = letters.chars().filter_map(|letter| scalar.place_of(letter)).collect();
        self
    }

    /// The limit on what a collection holds.
    pub(super) fn item(&self) -> Option<&Self> {
        match &self.kind {
            Kind::Text(item) | Kind::List(item) | Kind::Tree(item) | Kind::Looped(item) => {
                Some(item)
            }
            Kind::Matrix { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// The limit on the numbers or letters at the bottom of a collection.
    fn scalar_mut(&mut self) -> &mut Self {
        match self.kind {
            Kind::Text(ref mut item)
            | Kind::List(ref mut item)
            | Kind::Tree(ref mut item)
            | Kind::Looped(ref mut item)
            | Kind::Matrix { cell: ref mut item, .. } => item.scalar_mut(),
            _ => self,
        }
    }

    pub(super) fn is_scalar(&self) -> bool {
        matches!(self.kind, Kind::Int | Kind::Amount | Kind::Real | Kind::Letter(_))
    }

    pub fn is_matrix(&self) -> bool {
        matches!(self.kind, Kind::Matrix { .. })
    }

    pub(super) fn is_interval(&self) -> bool {
        self.is_sorted && self.low == 2 && self.high == 2
    }

    /// Whether it says enough for values to be generated.
    pub fn can_generate(&self) -> bool {
        !matches!(self.kind, Kind::Any | Kind::Edge(_))
            && self.item().is_none_or(Self::can_generate)
    }

    pub(super) fn place_of(&self, letter: char) -> Option<i64> {
        let Kind::Letter(alphabet) = &self.kind else { return None };
        alphabet.iter().position(|&known| known == letter).map(|at| at as i64)
    }

    /// The scalar that a number from `low` to `high` stands for.
    pub(super) fn scalar(&self, number: i64) -> Value {
        match &self.kind {
            Kind::Letter(alphabet) => Value::Char(alphabet[number as usize]),
            Kind::Real => Value::Float(number as f64 * REAL_STEP),
            _ => Value::Int(number),
        }
    }

    /// The values of exhaustive and dense inputs: those chosen, or `count` of the simplest.
    pub(super) fn few_values(&self, count: usize) -> Vec<i64> {
        if !self.few.is_empty() {
            return self.few.clone();
        }
        let zero = 0.clamp(self.low, self.high);
        let near = (0..2 * count as i64).flat_map(|gap| [zero - gap, zero + gap + 1]);
        near.filter(|value| (self.low..=self.high).contains(value)).take(count).collect()
    }

    /// How much work a value stands for: its cells, with each amount counted in full.
    pub fn size(&self, value: &Value) -> usize {
        match (&self.kind, value) {
            (Kind::Amount, Value::Int(number)) => number.unsigned_abs() as usize,
            (Kind::List(item), Value::List(items)) if matches!(item.kind, Kind::Amount) => {
                items.iter().map(|value| item.size(value).max(1)).sum()
            }
            _ => value.cells(),
        }
    }
}
