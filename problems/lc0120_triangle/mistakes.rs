//! Wrong versions of LC 120. The note gives the reason for each.

/// Always steps onto the smaller child, the left one on a tie.
pub fn greedy_step(triangle: Vec<Vec<i32>>) -> i32 {
    let (mut c, mut total) = (0, triangle[0][0]);
    for row in &triangle[1..] {
        c += usize::from(row[c + 1] < row[c]); // Wrong: looks one row ahead, not to the bottom.
        total += row[c];
    }
    total
}

/// Takes the best of each row.
pub fn row_minimums(triangle: Vec<Vec<i32>>) -> i32 {
    triangle.iter().filter_map(|row| row.iter().min()).sum() // Wrong: they may not be adjacent.
}

/// Fills downward in a table padded with zeros.
pub fn missing_parent_is_zero(triangle: Vec<Vec<i32>>) -> i32 {
    let mut cost = vec![0; triangle.len() + 1]; // Wrong: a missing parent must cost infinity.
    for row in &triangle {
        for c in (0..row.len()).rev() {
            cost[c + 1] = row[c] + cost[c + 1].min(cost[c]);
        }
    }
    cost[1..].iter().copied().fold(i32::MAX, i32::min)
}

/// Fills downward in one rolling row, from left to right.
pub fn overwritten_row(triangle: Vec<Vec<i32>>) -> i32 {
    let mut cost = vec![i32::MAX; triangle.len() + 1];
    cost[1] = 0;
    for row in &triangle {
        for c in 0..row.len() {
            // Wrong: cost[c] is already this row's.
            cost[c + 1] = row[c] + cost[c + 1].min(cost[c]);
        }
    }
    cost.into_iter().fold(i32::MAX, i32::min)
}

/// Fills downward and returns the last entry, which only the right edge leads to.
pub fn corner_as_answer(triangle: Vec<Vec<i32>>) -> i32 {
    // Wrong: any cell of the last row may be the end.
    triangle.iter().filter_map(|row| row.last()).sum()
}
