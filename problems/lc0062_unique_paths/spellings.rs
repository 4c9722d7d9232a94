//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes;

type Version = fn(i32, i32) -> i32;

pub const EDGES: &[Version] = &[
    |m, n| with_edges(m, n, |r, _| r == 0),
    |m, n| with_edges(m, n, |_, c| c == 0),
    |m, n| with_edges(m, n, |r, c| r + c > 0),
];

pub const CELLS: &[Version] = &[
    |m, n| choose(m + n, m - 1),
    |m, n| choose(m + n, n - 1),
    |m, n| choose(m + n - 1, m),
    |m, n| choose(m + n - 1, n),
    |m, n| choose(m + n - 2, m),
    |m, n| choose(m + n - 2, n),
];

/// One step of a running binomial: the value so far, a factor, and a divisor.
type Step = fn(i64, i64, i64) -> i64;

const FRACTION_FIRST: Step = |ways, factor, divisor| ways * (factor / divisor);
const DIVISION_FIRST: Step = |ways, factor, divisor| ways / divisor * factor;
const IN_32_BITS: Step = |ways, factor, divisor| i64::from((ways * factor) as i32) / divisor;

pub const EARLY_DIVISION: &[Version] = &[
    |m, n| rising(n, m, FRACTION_FIRST),
    |m, n| rising(m.min(n), m.max(n), FRACTION_FIRST),
    |m, n| falling(m, n, FRACTION_FIRST),
    |m, n| falling(m.min(n), m.max(n), FRACTION_FIRST),
    |m, n| rising(m, n, DIVISION_FIRST),
    |m, n| rising(n, m, DIVISION_FIRST),
    |m, n| rising(m.min(n), m.max(n), DIVISION_FIRST),
    |m, n| falling(m, n, DIVISION_FIRST),
    |m, n| falling(m.min(n), m.max(n), DIVISION_FIRST),
];

pub const OVERFLOW: &[Version] = &[
    |m, n| rising(m, n, IN_32_BITS),
    |m, n| rising(n, m, IN_32_BITS),
    |m, n| rising(m.min(n), m.max(n), IN_32_BITS),
    |m, n| falling(m, n, IN_32_BITS),
    |m, n| falling(m.min(n), m.max(n), IN_32_BITS),
    |m, n| (product(m.max(n), m + n - 2) as u64 / product(1, m.min(n) - 1) as u64) as i32,
    |m, n| product(m.max(n), m + n - 2) as i32 / product(1, m.min(n) - 1) as i32,
    |m, n| product(1, m + n - 2) as i32 / factorials(m, n) as i32,
    |m, n| (product(1, m + n - 2) as i64 / factorials(m, n) as i64) as i32,
    |m, n| (product(1, m + n - 2) as u64 / factorials(m, n) as u64) as i32,
    |m, n| (product(1, m + n - 2) / factorials(m, n)) as i32,
];

fn with_edges(m: i32, n: i32, is_seeded: fn(usize, usize) -> bool) -> i32 {
    let mut ways = vec![0; n as usize];
    for r in 0..m as usize {
        for c in 0..ways.len() {
            ways[c] =
                if r == 0 || c == 0 { i32::from(is_seeded(r, c)) } else { ways[c] + ways[c - 1] };
        }
    }
    ways[ways.len() - 1]
}

fn choose(moves: i32, chosen: i32) -> i32 {
    if chosen > moves { 0 } else { mistakes::cells_for_moves(chosen, moves - chosen) }
}

fn rising(m: i32, n: i32, step: Step) -> i32 {
    (1..m).fold(1, |ways, k| step(ways, (n - 1 + k).into(), k.into())) as i32
}

fn falling(m: i32, n: i32, step: Step) -> i32 {
    (1..m).fold(1, |ways, k| step(ways, (m + n - 1 - k).into(), k.into())) as i32
}

/// Wraps at 128 bits, so a cast gives what a narrower integer would hold.
fn product(first: i32, last: i32) -> u128 {
    (first..=last).fold(1, |product, factor| product.wrapping_mul(factor as u128))
}

fn factorials(m: i32, n: i32) -> u128 {
    product(1, m - 1).wrapping_mul(product(1, n - 1))
}
