//! Numbers with no leading zero, which end in runs of nines of every length.

use crate::kata::prelude::*;

pub fn no_leading_zero(digits: Vec<i32>) -> Result<(), String> {
    require(!matches!(digits[..], [0, _, ..]), "only [0] itself may start with 0")
}

pub fn replace_a_leading_zero(rng: &mut Rng, mut digits: Vec<i32>) -> Vec<i32> {
    if let [first @ 0, _, ..] = &mut digits[..] {
        *first = rng.range(1..=9);
    }
    digits
}

pub fn short_runs_of_nines(rng: &mut Rng) -> Grid {
    let mut numbers = Grid::new();
    for length in 1..=30 {
        numbers.extend((0..=length).map(|nines| ending_in_nines(rng, length, nines)));
    }
    numbers
}

pub fn long_runs_of_nines(rng: &mut Rng) -> Grid {
    [1, 40, 98].map(|nines| ending_in_nines(rng, 100, nines)).into()
}

fn ending_in_nines(rng: &mut Rng, length: usize, nines: usize) -> Vec<i32> {
    let mut digits = rng.list(length - nines, 0..=9);
    digits.resize(length, 9);
    replace_a_leading_zero(rng, digits)
}
