//! Pairs that differ, but that a lossy digest takes for equal.
//!
//! Write the difference between two sets of counts as a polynomial, with the coefficient of xⁱ for
//! the i-th symbol. A factor of x − 1 makes the lengths agree, a second one the sums, a third the
//! sums of squares, and so on. A factor of x − b hides the difference from a hash in base b.

use std::collections::HashMap;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use crate::kata::value::nodes::{Nodes, Side};

/// The bases in which people pack counts or hash values.
pub const BASES: [i32; 21] = [
    2, 3, 7, 10, 13, 26, 27, 31, 32, 33, 37, 100, 101, 128, 131, 256, 1000, 1009, 1024, 10_007,
    13_331,
];
/// Where a narrow counter wraps.
pub const WIDTHS: [i32; 8] = [2, 4, 8, 16, 32, 128, 256, 65_536];

/// How many consecutive values a pair draws on: one alphabet.
const SYMBOLS: usize = 26;
/// Words try every base up to this one. Past it, a pair is too long to disguise as well.
const LAST_SMALL_BASE: i32 = 260;
const SAME_LENGTH: [i32; 2] = [-1, 1];

/// How many copies of each symbol the two sides hold.
#[derive(Clone)]
struct Rivals {
    left: [usize; SYMBOLS],
    right: [usize; SYMBOLS],
}

/// Pairs of rising lists over the 26 values from `first`. The longer of each has one of `lengths`.
pub fn lists(first: i32, lengths: RangeInclusive<usize>) -> Vec<(Vec<i32>, Vec<i32>)> {
    let mut pairs = Vec::new();
    for rivals in usual_rivals(first) {
        if lengths.contains(&rivals.length()) {
            pairs.push((values(&rivals.left, first), values(&rivals.right, first)));
        }
    }
    pairs
}

/// Both lists of each such pair, for a problem that takes one list and counts its values. Past a
/// few hundred copies only the widest counter is tried, to keep the work small.
pub fn sides(first: i32, lengths: RangeInclusive<usize>) -> Vec<Vec<i32>> {
    let mut sides = Vec::new();
    for (left, right) in lists(first, lengths.clone()) {
        sides.extend([left, right]);
    }
    sides.retain(|side| lengths.contains(&side.len()) && !(600..65_536).contains(&side.len()));
    sides
}

/// Pairs of words over the alphabet from `first`, in every small base, and every two letters.
pub fn words(first: char, lengths: RangeInclusive<usize>) -> Vec<(String, String)> {
    let mut all = usual_rivals(first as i32);
    for base in (2..=LAST_SMALL_BASE).filter(|base| !BASES.contains(base)) {
        all.extend(carries(base).map(|carry| Rivals::apart_by(&times(&carry, &SAME_LENGTH))));
    }
    for high in 0..SYMBOLS {
        all.extend((0..high).map(|low| Rivals::of(&[low], &[high])));
    }
    all.retain(|rivals| lengths.contains(&rivals.length()));
    all.iter().map(|rivals| (word(&rivals.left, first), word(&rivals.right, first))).collect()
}

/// The pairs, and those of unequal lengths turned round too, for a check that looks only one way.
pub fn both_ways(mut pairs: Vec<(String, String)>) -> Vec<(String, String)> {
    for (left, right) in pairs.clone() {
        if left.len() != right.len() {
            pairs.push((right, left));
        }
    }
    pairs
}

/// Pairs of trees of one shape and at most `most` nodes, with values within ±10,000. They collide
/// as sets of counts, or in a hash or a string of their values in order.
pub fn trees(most: usize) -> Vec<(Nodes, Nodes)> {
    let mut pairs = Vec::new();
    for (left, right) in lists(1, 1..=most.min(100)) {
        if left.len() == right.len() {
            pairs.push((Nodes::complete(&left), Nodes::complete(&right)));
        }
    }
    for (left, right) in neighbours() {
        // The two values are a parent and its child, and then two siblings.
        for side in [Side::Left, Side::Right] {
            pairs.push((Nodes::chain(&left, side), Nodes::chain(&right, side)));
        }
        pairs.push((
            Nodes::complete(&[0, left[0], left[1]]),
            Nodes::complete(&[0, right[0], right[1]]),
        ));
    }
    let left = thue_morse(1 << most.ilog2());
    let right: Vec<i32> = left.iter().map(|bit| 1 - bit).collect();
    pairs.push((Nodes::chain(&left, Side::Left), Nodes::chain(&right, Side::Left)));
    pairs
}

/// The Thue–Morse bits, as the letters a and b.
pub fn thue_morse_word(length: u32) -> String {
    thue_morse(length).into_iter().map(|bit| if bit == 0 { 'a' } else { 'b' }).collect()
}

/// Bits that hash like their complement in any odd base: modulo 2³² from a length of 128, and
/// modulo 2⁶⁴ from 1,024. At a length of 2, 8, 32 and so on, the complement is also the reverse.
fn thue_morse(length: u32) -> Vec<i32> {
    (0..length).map(|at| at.count_ones() as i32 % 2).collect()
}

/// Two values in a row that carry into each other, or that read alike with no separator.
fn neighbours() -> Vec<([i32; 2], [i32; 2])> {
    // Python gives -1 the hash of -2.
    let mut pairs = vec![([1, 23], [12, 3]), ([23, 1], [3, 12]), ([0, -1], [0, -2])];
    for base in BASES {
        let low = -base / 2;
        pairs.push(([1, low], [0, low + base]));
        pairs.push(([low, 1], [low + base, 0]));
    }
    pairs
}

fn usual_rivals(first: i32) -> Vec<Rivals> {
    let mut bare = equal_power_sums();
    bare.extend(equal_products(1));
    bare.extend(equal_products(first));
    // The same counts on other symbols, and counts that read alike with no separator.
    bare.push(Rivals::of(&[0, 0, 1], &[0, 1, 1]));
    bare.push(Rivals::apart_by(&[-10, 10]).with_copies_of_each(1));
    bare.push(Rivals::apart_by(&[-10, 10]));
    bare.push(Rivals::apart_by(&[1; SYMBOLS]).with_shared(0, 1));

    let mut all = Vec::new();
    for rivals in bare {
        all.push(rivals.disguised());
        all.push(rivals);
    }
    all.extend(equal_hashes());
    all.extend(equal_when_wrapped());
    all
}

/// Equal lengths and sums, then sums of squares too, and so on up to the fifth powers.
fn equal_power_sums() -> Vec<Rivals> {
    let mut all = Vec::new();
    let mut difference = SAME_LENGTH.to_vec();
    for _ in 1..=5 {
        difference = times(&difference, &SAME_LENGTH);
        all.push(Rivals::apart_by(&difference));
    }
    all
}

/// Three values against three with the same sum and product, if the values from `first` have any.
fn equal_products(first: i32) -> Option<Rivals> {
    let mut seen = HashMap::new();
    for high in 0..SYMBOLS {
        for middle in 0..=high {
            for low in 0..=middle {
                let triple = [low, middle, high];
                let product: i64 = triple.iter().map(|&at| i64::from(first) + at as i64).product();
                if let Some(earlier) = seen.insert((low + middle + high, product), triple) {
                    return Some(Rivals::of(&earlier, &triple));
                }
            }
        }
    }
    None
}

fn equal_hashes() -> Vec<Rivals> {
    let mut all = Vec::new();
    for base in BASES {
        for carry in carries(base) {
            let same_length = times(&carry, &SAME_LENGTH);
            all.push(Rivals::apart_by(&same_length));
            if base <= LAST_SMALL_BASE {
                all.push(Rivals::apart_by(&carry));
                all.push(Rivals::apart_by(&times(&same_length, &SAME_LENGTH)).disguised());
            }
        }
    }
    all
}

fn equal_when_wrapped() -> Vec<Rivals> {
    let mut all = Vec::new();
    for width in WIDTHS {
        all.push(Rivals::apart_by(&[width, -width]).with_copies_of_each(1));
        if width <= 256 {
            all.push(Rivals::apart_by(&[width, -width]));
            all.push(Rivals::apart_by(&[width]).with_shared(1, 1));
            // A counter may also stop at its top.
            all.push(Rivals::apart_by(&SAME_LENGTH).with_copies_of_each(width as usize));
        }
    }
    // One of these stands for an even number, so a product wraps to zero, or a float rounds it.
    for symbol in [0, 1, SYMBOLS - 2, SYMBOLS - 1] {
        all.push(Rivals::of(&[2], &[3]).with_shared(symbol, 99));
    }
    all
}

/// `base` of one symbol against one of the next, for a hash that runs in either direction.
fn carries(base: i32) -> [[i32; 2]; 2] {
    [[base, -1], [-1, base]]
}

/// The product of two polynomials.
fn times(one: &[i32], other: &[i32]) -> Vec<i32> {
    let mut product = vec![0; one.len() + other.len() - 1];
    for i in 0..one.len() {
        for j in 0..other.len() {
            product[i + j] += one[i] * other[j];
        }
    }
    product
}

fn values(counts: &[usize], first: i32) -> Vec<i32> {
    let mut values = Vec::new();
    for (value, &count) in (first..).zip(counts) {
        values.extend(repeat_n(value, count));
    }
    values
}

fn word(counts: &[usize], first: char) -> String {
    let mut word = String::new();
    for (letter, &count) in (first..).zip(counts) {
        if count > 0 {
            word += &letter.to_string().repeat(count);
        }
    }
    word
}

impl Rivals {
    fn of(left: &[usize], right: &[usize]) -> Self {
        let mut rivals = Self { left: [0; SYMBOLS], right: [0; SYMBOLS] };
        for &symbol in left {
            rivals.left[symbol] += 1;
        }
        for &symbol in right {
            rivals.right[symbol] += 1;
        }
        rivals
    }

    /// The left side takes what is above zero, and the right side what is below.
    fn apart_by(difference: &[i32]) -> Self {
        let mut rivals = Self::of(&[], &[]);
        for (symbol, &gap) in difference.iter().enumerate() {
            rivals.left[symbol] = gap.max(0) as usize;
            rivals.right[symbol] = (-gap).max(0) as usize;
        }
        rivals
    }

    fn with_shared(mut self, symbol: usize, copies: usize) -> Self {
        self.left[symbol] += copies;
        self.right[symbol] += copies;
        self
    }

    /// Both sides gain copies of each symbol that either holds.
    fn with_copies_of_each(mut self, copies: usize) -> Self {
        for symbol in 0..SYMBOLS {
            if self.left[symbol] + self.right[symbol] > 0 {
                self = self.with_shared(symbol, copies);
            }
        }
        self
    }

    /// Also equal in any xor, since every count is doubled, and in which symbols occur.
    fn disguised(&self) -> Self {
        let doubled = Self {
            left: self.left.map(|count| 2 * count),
            right: self.right.map(|count| 2 * count),
        };
        doubled.with_copies_of_each(1)
    }

    fn length(&self) -> usize {
        usize::max(self.left.iter().sum(), self.right.iter().sum())
    }
}
