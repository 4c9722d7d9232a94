//! Wrong versions of LC 931. The note gives the reason for each.

use super::near;

/// Pads each row with zeros.
pub fn zero_padding(matrix: Vec<Vec<i32>>) -> i32 {
    fall(&matrix, |above| (0, above, 0)) // Wrong: a free wall is a short cut.
}

/// Reads `above[c - 1]` at column 0, which in Python is the last column.
pub fn wraps_around(matrix: Vec<Vec<i32>>) -> i32 {
    fall(&matrix, |above| (above[above.len() - 1], above, i32::MAX)) // Wrong: not a neighbor.
}

/// Updates one rolling row in place.
pub fn overwritten_row(matrix: Vec<Vec<i32>>) -> i32 {
    let n = matrix[0].len();
    let mut cost = matrix[0].clone();
    for row in &matrix[1..] {
        for c in 0..n {
            // Wrong: cost[c - 1] is already this row's.
            cost[c] = row[c] + least(&cost[near(c, n)]);
        }
    }
    least(&cost)
}

/// Reads the answer where LC 64 has it.
pub fn corner_as_answer(matrix: Vec<Vec<i32>>) -> i32 {
    let last = matrix.len() - 1;
    super::full_table::Solution::costs(&matrix)[last][last] // Wrong: any column may be the end.
}

/// Always takes the smallest cell within reach, the leftmost on a tie.
pub fn greedy_step(matrix: Vec<Vec<i32>>) -> i32 {
    let (mut columns, mut total) = (0..matrix.len(), 0);
    for row in &matrix {
        let c = columns.min_by_key(|&c| row[c]).unwrap_or(0); // Wrong: ignores the rows below.
        total += row[c];
        columns = near(c, row.len());
    }
    total
}

/// Gives the row above a cost on each side.
type Pad = fn(&[i32]) -> (i32, &[i32], i32);

/// The loops that these versions get right.
pub(super) fn fall(matrix: &[Vec<i32>], pad: Pad) -> i32 {
    let mut cost = matrix[0].clone();
    for row in &matrix[1..] {
        let (left, above, right) = pad(&cost);
        let padded = [&[left], above, &[right]].concat();
        cost =
            row.iter().zip(padded.windows(3)).map(|(value, three)| value + least(three)).collect();
    }
    least(&cost)
}

fn least(costs: &[i32]) -> i32 {
    costs.iter().copied().fold(i32::MAX, i32::min)
}
