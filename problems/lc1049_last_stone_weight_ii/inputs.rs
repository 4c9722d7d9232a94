//! Piles that do not split evenly. Many random stones nearly always leave 0 or 1.

use crate::kata::prelude::*;

/// Where no stone is light, a greedy choice cannot be put right afterwards.
pub fn close_weights(rng: &mut Rng) -> Vec<Vec<i32>> {
    let ranges = [2..=9, 10..=20, 20..=100];
    (0..300).map(|i| rng.list(5 + i % 2, ranges[i % 3].clone())).collect()
}

/// A search that stops at a perfect split cannot stop early on the longest of these.
pub fn no_even_split(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut piles: Vec<Vec<i32>> = (0..48).map(|i| rng.list(7 + i % 8, 40..=100)).collect();
    // Any fifteen of these outweigh the other fourteen.
    piles.push(rng.list(29, 95..=100));
    for factor in [2, 3, 7] {
        let mut units = rng.list(30, 1..=100 / factor - 1);
        units[0] += 1 - units.iter().sum::<i32>() % 2;
        piles.push(units.into_iter().map(|unit| unit * factor).collect());
    }
    piles.push([vec![1; 29], vec![100]].concat());
    piles.push([vec![100; 29], vec![1]].concat());
    piles
}
