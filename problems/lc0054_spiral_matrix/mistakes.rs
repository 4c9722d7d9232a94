//! Wrong versions of LC 54. The note gives the reason for each.

use crate::kata::prelude::*;

/// Reads all four sides of every ring.
pub fn last_line_read_twice(matrix: Grid) -> Vec<i32> {
    let mut order = Vec::new();
    let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
    while top < bottom && left < right {
        order.extend((left..right).map(|c| matrix[top][c]));
        top += 1;
        order.extend((top..bottom).map(|r| matrix[r][right - 1]));
        right -= 1;
        // Wrong: no check that anything is left.
        order.extend((left..right).rev().map(|c| matrix[bottom - 1][c]));
        bottom -= 1;
        order.extend((top..bottom).rev().map(|r| matrix[r][left]));
        left += 1;
    }
    order
}

/// Keeps inclusive bounds, and stops when a pair of them meet.
pub fn only_whole_rings(matrix: Grid) -> Vec<i32> {
    let mut order = Vec::new();
    let (mut top, mut bottom, mut left, mut right) = (0, matrix.len() - 1, 0, matrix[0].len() - 1);
    // Wrong: inclusive bounds that meet still hold a row or a column.
    while top < bottom && left < right {
        order.extend((left..right).map(|c| matrix[top][c]));
        order.extend((top..bottom).map(|r| matrix[r][right]));
        order.extend((left + 1..=right).rev().map(|c| matrix[bottom][c]));
        order.extend((top + 1..=bottom).rev().map(|r| matrix[r][left]));
        (top, bottom, left, right) = (top + 1, bottom - 1, left + 1, right - 1);
    }
    order
}

/// Walks and turns, writing 0 over each cell that it has read.
pub fn zero_marks_visited(mut matrix: Grid) -> Vec<i32> {
    let (rows, cols) = (matrix.len() as i32, matrix[0].len() as i32);
    let (mut r, mut c, mut dr, mut dc) = (0, 0, 0, 1);
    let mut order = Vec::new();
    for _ in 0..rows * cols {
        order.push(std::mem::take(&mut matrix[r as usize][c as usize]));
        let is_inside = (0..rows).contains(&(r + dr)) && (0..cols).contains(&(c + dc));
        // Wrong: an unread cell may hold 0 too.
        if !is_inside || matrix[(r + dr) as usize][(c + dc) as usize] == 0 {
            (dr, dc) = (dc, -dr);
        }
        (r, c) = (r + dr, c + dc);
    }
    order
}

/// Moves the bounds only when the ring is done.
pub fn corners_read_twice(matrix: Grid) -> Vec<i32> {
    let mut order = Vec::new();
    let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
    while top < bottom && left < right {
        // Wrong: no bound moves between the sides, so neighbouring sides share a corner.
        order.extend((left..right).map(|c| matrix[top][c]));
        order.extend((top..bottom).map(|r| matrix[r][right - 1]));
        if top + 1 < bottom && left + 1 < right {
            order.extend((left..right).rev().map(|c| matrix[bottom - 1][c]));
            order.extend((top..bottom).rev().map(|r| matrix[r][left]));
        }
        (top, bottom, left, right) = (top + 1, bottom - 1, left + 1, right - 1);
    }
    order
}
