//! Points on few coordinates, so that squares, rectangles and repeats are common.

use crate::kata::prelude::*;

/// Some of the coordinates collide in a careless key, or wrap round a table's edge.
pub fn few_coordinates(rng: &mut Rng) -> Vec<Vec<Call>> {
    let choices: [&[i32]; 7] = [
        &[0, 1],
        &[0, 1, 2],
        &[1, 2, 3, 4],
        &[0, 1, 1000],
        &[0, 1, 999, 1000],
        &[0, 500, 1000],
        &[1, 11, 21],
    ];
    (0..420).map(|round| mixed(rng, 6 + round / 12, choices[round % 7])).collect()
}

fn mixed(rng: &mut Rng, length: usize, coordinates: &[i32]) -> Vec<Call> {
    let mut calls = vec![call("new", &[])];
    for left in (0..length).rev() {
        let method = if left < 2 || rng.chance(30) { "count" } else { "add" };
        calls.push(at(method, rng.pick(coordinates), rng.pick(coordinates)));
    }
    calls
}

/// A dense block; then one row and one column, which make a million pairs at their crossing.
pub fn crowded_planes(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut cross = vec![call("new", &[])];
    for i in 1..=1000 {
        cross.extend([at("add", i, 0), at("add", 0, i)]);
    }
    for i in 1..=500 {
        cross.extend([at("add", 2 * i, 2 * i), at("count", 0, 0)]);
    }
    vec![mixed(rng, 3000, &Vec::from_iter(0..30)), cross]
}

/// Three corners of the largest square, each added this often, and a query at the fourth.
pub fn stacked_corners(copies: usize) -> Vec<Call> {
    let mut calls = vec![call("new", &[])];
    for _ in 0..copies {
        calls.extend([at("add", 0, 1000), at("add", 1000, 0), at("add", 1000, 1000)]);
    }
    calls.push(at("count", 0, 0));
    calls
}

fn at(method: &str, x: i32, y: i32) -> Call {
    Call { method: method.into(), args: vec![vec![x, y].to_value()] }
}
