//! Which lists of rows are triangles, and the triangles that the judge uses.

use super::VALUES;
use crate::kata::prelude::*;

pub fn rows_grow_by_one(triangle: Grid) -> Result<(), String> {
    if let Some(r) = (0..triangle.len()).find(|&r| triangle[r].len() != r + 1) {
        let found = count(triangle[r].len(), "value");
        return Err(format!("triangle[{r}] has {found}, but must have {}", r + 1));
    }
    Ok(())
}

/// A row that is too short for its place is repeated.
pub fn lower_half(mut rows: Grid) -> Grid {
    for (r, row) in rows.iter_mut().enumerate() {
        *row = row.repeat(r / row.len() + 1);
        row.truncate(r + 1);
    }
    rows
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    let mut triangles = Vec::new();
    for rows in 1..=3 {
        for line in grid::exhaustive(1, rows * (rows + 1) / 2, &[-1, 0, 2]) {
            triangles.push((0..rows).map(|r| line[0][r * (r + 1) / 2..][..=r].to_vec()).collect());
        }
    }
    triangles.extend(grid::small_squares(rng, VALUES).into_iter().map(lower_half));
    triangles
}

pub fn cut_to_a_triangle(_: &mut Rng, rows: Grid) -> Grid {
    lower_half(rows)
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    grid::large_squares(rng, 200, VALUES).into_iter().map(lower_half).collect()
}
