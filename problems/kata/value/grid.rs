//! A rectangle of numbers, and a place in one.

pub type Grid = Vec<Vec<i32>>;

/// A row and a column.
pub type Cell = (usize, usize);
