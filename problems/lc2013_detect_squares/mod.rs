//! # 2013. Detect Squares
//!
//! The opposite corner fixes the other two, so count the points and multiply three counts.

#[path = "../../tests/cases/lc2013_detect_squares.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct DetectSquares {
        fn new();
        fn add(point: Vec<i32>);
        fn count(point: Vec<i32>) -> i32;
    },
    limits: [calls(3000)
        .of("new", [])
        .of("add", [list(2..=2, int(0..=1000))])
        .of("count", [list(2..=2, int(0..=1000))])],
    small_inputs: inputs::few_coordinates,
    large_inputs: inputs::crowded_planes,
    neetcode: NeetCode::Class("CountSquares"),
    time: "O(n)",
    oracle: try_every_three_points,
    trace: trace::draw;

    mistakes {
        zero_area_counted: point_is_not_a_square => "[null,null,1]";
        one_diagonal_only: square_may_lie_on_the_other_diagonal => "[null,null,null,null,0]";
        repeats_count_once: repeated_corner_counts_again => "[null,null,null,null,null,1]";
    }
}

fn try_every_three_points(calls: Vec<Call>) -> Vec<Value> {
    let mut points = Grid::new();
    let mut answers = vec![Value::Null];
    for call in &calls[1..] {
        if call.method == "add" {
            points.push(call.argument(0));
            answers.push(Value::Null);
        } else {
            answers.push(squares_at(&call.argument::<Vec<i32>>(0), &points).to_value());
        }
    }
    answers
}

fn squares_at(query: &[i32], points: &Grid) -> i32 {
    let mut squares = 0;
    for beside in points.iter().filter(|point| point[1] == query[1] && point[0] != query[0]) {
        for above in points.iter().filter(|point| point[0] == query[0]) {
            if beside[0].abs_diff(query[0]) == above[1].abs_diff(query[1]) {
                squares += points.iter().filter(|&point| *point == [beside[0], above[1]]).count();
            }
        }
    }
    squares as i32
}
