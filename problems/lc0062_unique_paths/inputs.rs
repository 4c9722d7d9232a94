//! The grids whose answers fit in 32 bits.

use crate::kata::prelude::*;

pub fn answer_fits(m: i32, n: i32) -> Result<(), String> {
    let paths: f64 = (1..m).map(|k| f64::from(n - 1 + k) / f64::from(k)).product();
    if paths > 2e9 {
        return Err(format!(
            "a {m}×{n} grid has {paths:.1e} paths, but the answer must be at most 2e9"
        ));
    }
    Ok(())
}

pub fn legal_pairs(_: &mut Rng) -> Vec<(i32, i32)> {
    let mut pairs = grid::from_fn(100, 100, |m, n| (m as i32 + 1, n as i32 + 1)).concat();
    pairs.retain(|&(m, n)| answer_fits(m, n).is_ok());
    pairs
}
