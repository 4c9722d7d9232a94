//! Course lists with and without a cycle, in shapes that are hard to search.

use super::Input;
use crate::kata::prelude::*;

/// Each course needs the one before it.
pub fn chain(courses: i32) -> Grid {
    (1..courses).map(|course| vec![course, course - 1]).collect()
}

/// Every graph on up to four courses with up to four pairs, then random ones.
pub fn small(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for courses in 1..=4 {
        let all = pairs_where(courses, &mut |_, _| true);
        for chosen in (0..1_u32 << all.len()).filter(|chosen| chosen.count_ones() <= 4) {
            let kept = (0..all.len()).filter(|at| chosen >> at & 1 == 1);
            inputs.push((courses, kept.map(|at| all[at].clone()).collect()));
        }
    }
    for round in 0..120 {
        let courses = 4 + round % 3;
        let backward_percent = if round % 4 == 0 { 15 } else { 0 };
        let pairs = pairs_where(courses, &mut |course, first| {
            rng.chance(if first < course { 45 } else { backward_percent })
        });
        inputs.push(shuffled(rng, courses, pairs));
    }
    inputs
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    let mut ladder = Vec::new();
    let mut sparse = Vec::new();
    let mut fan_out = Vec::new();
    for course in 2..2000 {
        // Two courses a layer, each needing both of the layer before: 2^1000 paths to search.
        let layer = course / 2 * 2;
        ladder.extend([vec![course, layer - 2], vec![course, layer - 1]]);
        sparse.extend([vec![course, course / 2], vec![course, rng.range(0..=course / 2 - 1)]]);
        fan_out.push(vec![course, 0]);
    }
    vec![
        (2000, ladder.clone()),
        shuffled(rng, 2000, ladder),
        shuffled(rng, 2000, sparse),
        shuffled(rng, 2000, chain(2000)),
        // Every pair that leaves no cycle: 101,025 of them.
        shuffled(rng, 450, pairs_where(450, &mut |course, first| first < course)),
        (2000, grid::half_turn(chain(2000))),
        (2000, [chain(2000), vec![vec![1998, 1999]]].concat()),
        (2000, grid::half_turn(fan_out.clone())),
        (2000, fan_out),
    ]
}

fn pairs_where(courses: i32, is_kept: &mut dyn FnMut(i32, i32) -> bool) -> Grid {
    let mut pairs = Vec::new();
    for course in 0..courses {
        for first in 0..courses {
            if course != first && is_kept(course, first) {
                pairs.push(vec![course, first]);
            }
        }
    }
    pairs
}

/// Renumbers the courses and reorders the pairs, so that neither gives the answer away.
fn shuffled(rng: &mut Rng, courses: i32, mut pairs: Grid) -> Input {
    let mut names: Vec<i32> = (0..courses).collect();
    rng.shuffle(&mut names);
    rng.shuffle(&mut pairs);
    pairs.iter_mut().flatten().for_each(|course| *course = names[*course as usize]);
    (courses, pairs)
}
