//! Wrong versions of LC 74. The note gives the reason for each.

/// Turns an index into a cell with the wrong side.
pub fn divides_by_the_rows(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    let rows = matrix.len();
    let mut left = 0;
    let mut right = (rows * matrix[0].len()) as i32 - 1;
    while left <= right {
        let mid = left + (right - left) / 2;
        // Wrong: a row holds `cols` values.
        let value = matrix[mid as usize / rows][mid as usize % rows];
        if value == target {
            return true;
        }
        if value < target {
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    false
}

/// Stops when one cell is left.
pub fn last_candidate_unchecked(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    let cols = matrix[0].len();
    let mut left = 0;
    let mut right = (matrix.len() * cols) as i32 - 1;
    // Wrong: when the ends meet, one cell is still unread.
    while left < right {
        let mid = left + (right - left) / 2;
        let value = matrix[mid as usize / cols][mid as usize % cols];
        if value == target {
            return true;
        }
        if value < target {
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    false
}

/// Finds the row first, and then searches it.
pub fn row_must_start_below(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    // Wrong: the target may be the first value of its row.
    let below = matrix.partition_point(|row| row[0] < target);
    below > 0 && matrix[below - 1].binary_search(&target).is_ok()
}
