//! Calls that never read an empty stack, and that make the minimum come and go.

use crate::kata::prelude::*;

pub fn only_push_while_empty(calls: Vec<Call>) -> Result<(), String> {
    let mut size = 0;
    for call in calls.iter().skip(1) {
        require(size > 0 || call.method == "push", "only push may be called on an empty stack")?;
        size += growth(call);
    }
    Ok(())
}

pub fn push_when_empty(rng: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    let mut size = 0;
    for next in calls.iter_mut().skip(1) {
        if size == 0 && next.method != "push" {
            *next = call("push", &[rng.range(-2..=2)]);
        }
        size += growth(next);
    }
    calls
}

fn growth(call: &Call) -> i32 {
    i32::from(call.method == "push") - i32::from(call.method == "pop")
}

/// Few values, so that minimums repeat. Both limits together overflow a stored difference.
pub fn asked_after_every_change(rng: &mut Rng) -> Vec<Vec<Call>> {
    let palettes = [[-1, 0, 1], [i32::MIN, 0, i32::MAX], [1000, 1001, i32::MAX], [-999, -7, 5]];
    let mut inputs = Vec::new();
    for round in 0..240 {
        let mut calls = vec![call("new", &[])];
        let mut size = 0;
        for _ in 0..4 + round / 12 {
            let change = if size == 0 || rng.chance(55) {
                call("push", &[rng.pick(&palettes[round % 4])])
            } else {
                call("pop", &[])
            };
            size += growth(&change);
            calls.push(change);
            if size > 0 {
                calls.extend([call("get_min", &[]), call("top", &[])]);
            }
        }
        inputs.push(calls);
    }
    inputs
}

/// Every pop removes the minimum; then a stack that is as deep as it can be.
pub fn deep(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut unwinds = pushes((0..10_000).rev());
    for _ in 1..10_000 {
        unwinds.extend([call("pop", &[]), call("get_min", &[])]);
    }
    let mut deepest = pushes(rng.list(29_997, -BILLION..=BILLION));
    deepest.extend([call("get_min", &[]), call("top", &[])]);
    vec![unwinds, deepest]
}

pub fn pushes(values: impl IntoIterator<Item = i32>) -> Vec<Call> {
    let mut calls = vec![call("new", &[])];
    calls.extend(values.into_iter().map(|value| call("push", &[value])));
    calls
}
