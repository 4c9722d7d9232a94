//! Wrong versions of LC 221. The note gives the reason for each.

/// Grows from the largest neighbor.
pub fn max_for_min(matrix: Vec<Vec<char>>) -> i32 {
    let best = largest_entry(&matrix, |above, left, diagonal| {
        1 + above.max(left).max(diagonal) // Wrong: the smallest neighbor is the limit.
    });
    best * best
}

/// Reads two neighbors, as the path problems do.
pub fn no_diagonal(matrix: Vec<Vec<char>>) -> i32 {
    let best = largest_entry(&matrix, |above, left, _| {
        1 + above.min(left) // Wrong: neither covers the top-left corner.
    });
    best * best
}

/// Stores areas, and grows them as if they were sides.
pub fn area_as_state(matrix: Vec<Vec<char>>) -> i32 {
    largest_entry(&matrix, |above, left, diagonal| {
        above.min(left).min(diagonal).saturating_add(1).saturating_pow(2) // Wrong: these are areas.
    })
}

/// Copies the first row and column into the table, and never looks at them again.
pub fn edges_mishandled(matrix: Vec<Vec<char>>) -> i32 {
    let mut side = super::digits(&matrix);
    let mut best = 0; // Wrong: a 1 in the first row or column is already a square.
    for r in 1..matrix.len() {
        for c in 1..matrix[0].len() {
            if matrix[r][c] == '1' {
                side[r][c] = 1 + side[r - 1][c].min(side[r][c - 1]).min(side[r - 1][c - 1]);
                best = best.max(side[r][c]);
            }
        }
    }
    best * best
}

/// Returns the table's best entry as it is.
pub fn side_for_area(matrix: Vec<Vec<char>>) -> i32 {
    // Wrong: not squared.
    largest_entry(&matrix, |above, left, diagonal| 1 + above.min(left).min(diagonal))
}

/// Skips a zero, which is enough in a full table but not in a rolling row.
pub fn stale_side(matrix: Vec<Vec<char>>) -> i32 {
    let mut side = vec![0; matrix[0].len() + 1];
    let mut best = 0;
    for row in &matrix {
        let mut diagonal = 0;
        for c in 1..=row.len() {
            let above = side[c];
            if row[c - 1] == '1' {
                side[c] = 1 + above.min(side[c - 1]).min(diagonal);
            } // Wrong: no `else`, so a zero keeps the side of the cell above it.
            best = best.max(side[c]);
            diagonal = above;
        }
    }
    best * best
}

/// The loops that these versions get right.
fn largest_entry(matrix: &[Vec<char>], step: fn(i32, i32, i32) -> i32) -> i32 {
    let mut table = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
    for (r, row) in matrix.iter().enumerate() {
        for c in (0..row.len()).filter(|&c| row[c] == '1') {
            table[r + 1][c + 1] = step(table[r][c + 1], table[r + 1][c], table[r][c]);
        }
    }
    table.into_iter().flatten().fold(0, i32::max)
}
