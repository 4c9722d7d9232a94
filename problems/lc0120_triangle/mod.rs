//! # 120. Triangle
//!
//! Every cell has two children but not always two parents, so filling upward leaves no edge cases.

#[path = "../../tests/cases/lc0120_triangle.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;

use crate::kata::prelude::*;

const VALUES: grid::Values = -10_000..=10_000;

problem! {
    fn minimum_total(triangle: Vec<Vec<i32>>) -> i32,
    limits: [list(1..=200, list(1..=200, int(VALUES)).small(6)).small(6)],
    requires: rows_grow_by_one,
    adjust: |_, rows: Grid| lower_half(rows),
    second_version: full_table::Solution::minimum_total,
    oracle: try_every_choice,
    small_inputs: small_inputs,
    large_inputs: |rng| grid::large_squares(rng, 200, VALUES).into_iter().map(lower_half).collect(),
    trace: |triangle: Grid| trace(&triangle);

    mistakes {
        greedy_step: cheap_step_hides_a_cheaper_leaf => 0, spellings::GREEDY;
        row_minimums: row_minimums_need_not_touch => -2;
        missing_parent_is_zero: edge_cell_has_one_parent => 0, spellings::ZERO_PARENT;
        overwritten_row: two_leaves_are_never_both_taken => -2, spellings::OVERWRITTEN;
        corner_as_answer: path_may_end_on_the_left => 0, spellings::CORNER;
    }
}

fn rows_grow_by_one(triangle: Grid) -> Result<(), String> {
    if let Some(r) = (0..triangle.len()).find(|&r| triangle[r].len() != r + 1) {
        let found = count(triangle[r].len(), "value");
        return Err(format!("triangle[{r}] has {found}, but must have {}", r + 1));
    }
    Ok(())
}

/// Bit r of `choices` says whether the step out of row r goes to the right.
fn try_every_choice(triangle: Grid) -> i32 {
    let total = |choices: u32| {
        let column = |r: usize| (choices % (1 << r)).count_ones() as usize;
        triangle.iter().enumerate().map(|(r, row)| row[column(r)]).sum()
    };
    (0..1 << (triangle.len() - 1)).map(total).fold(i32::MAX, i32::min)
}

/// A row that is too short for its place is repeated.
fn lower_half(mut rows: Grid) -> Grid {
    for (r, row) in rows.iter_mut().enumerate() {
        *row = row.repeat(r / row.len() + 1);
        row.truncate(r + 1);
    }
    rows
}

fn small_inputs(rng: &mut Rng) -> Vec<Grid> {
    let mut triangles = Vec::new();
    for rows in 1..=3 {
        for line in grid::exhaustive(1, rows * (rows + 1) / 2, &[-1, 0, 2]) {
            triangles.push((0..rows).map(|r| line[0][r * (r + 1) / 2..][..=r].to_vec()).collect());
        }
    }
    triangles.extend(grid::small_squares(rng, VALUES).into_iter().map(lower_half));
    triangles
}

fn trace(triangle: &Grid) -> Trace {
    let cost = full_table::Solution::costs(triangle);
    let cheaper_child = |&(r, c): &Cell| {
        cost.get(r + 1).map(|below| (r + 1, if below[c] <= below[c + 1] { c } else { c + 1 }))
    };
    let path: Vec<Cell> = std::iter::successors(Some((0, 0)), cheaper_child).collect();
    Trace {
        summary: format!("From the top, {}.", Trace::sum(triangle, &path)),
        panels: vec![
            Panel::new("triangle", triangle, &path),
            Panel::new("cheapest cost from here down", &cost, &path),
        ],
    }
}
