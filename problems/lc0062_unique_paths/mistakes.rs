//! Wrong versions of LC 62. The note gives the reason for each.

/// Seeds the start, and nothing else.
pub fn edges_left_at_zero(m: i32, n: i32) -> i32 {
    let (rows, cols) = (m as usize, n as usize);
    let mut ways = vec![vec![0; cols]; rows];
    ways[0][0] = 1; // Wrong: the loops below never reach the rest of the first row and column.
    for r in 1..rows {
        for c in 1..cols {
            ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
        }
    }
    ways[rows - 1][cols - 1]
}

/// Chooses m moves out of m + n.
pub fn cells_for_moves(m: i32, n: i32) -> i32 {
    let (down, right) = (i64::from(m), i64::from(n)); // Wrong: m rows are m − 1 moves apart.
    (1..=down).fold(1, |ways, k| ways * (right + k) / k) as i32
}

/// Multiplies by each fraction of the binomial in turn.
pub fn divides_too_early(m: i32, n: i32) -> i32 {
    let (down, right) = (i64::from(m - 1), i64::from(n - 1));
    // Wrong: the fraction is cut short.
    (1..=down).fold(1, |ways, k| ways * ((right + k) / k)) as i32
}

/// Multiplies out the whole numerator of the binomial, wrapping as it would on LeetCode.
pub fn product_overflows(m: i32, n: i32) -> i32 {
    let (short, long) = (i64::from(m.min(n)), i64::from(m.max(n)));
    let numerator = (long..long + short - 1).fold(1, i64::wrapping_mul); // Wrong: outgrows 64 bits.
    (numerator / (1..short).product::<i64>()) as i32
}
