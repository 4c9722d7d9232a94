//! Which course lists are legal, and those that the judge and the property tests use.

use std::collections::HashSet;

use super::Input;
use crate::kata::prelude::*;

pub fn constraints((courses, pairs): &Input) -> Result<(), String> {
    within("numCourses", *courses, 1..=2000)?;
    let mut seen = HashSet::new();
    for (at, pair) in pairs.iter().enumerate() {
        let &[course, first] = pair.as_slice() else {
            return Err(format!(
                "prerequisites[{at}] has {}, but must have 2",
                count(pair.len(), "value")
            ));
        };
        within(format_args!("prerequisites[{at}][0]"), course, 0..=courses - 1)?;
        within(format_args!("prerequisites[{at}][1]"), first, 0..=courses - 1)?;
        if course == first {
            return Err(format!(
                "prerequisites[{at}] names {course} twice, but its courses must differ"
            ));
        }
        if !seen.insert((course, first)) {
            return Err(format!("prerequisites[{at}] is a repeat, but the pairs must be distinct"));
        }
    }
    Ok(())
}

/// Each course needs the one before it.
pub fn chain(courses: i32) -> Grid {
    (1..courses).map(|course| vec![course, course - 1]).collect()
}

/// Every graph on up to four courses with up to four pairs, then random ones.
pub fn small(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for courses in 1..=4 {
        let all = pairs_where(courses, |course, first| course != first);
        for chosen in (0..1_u32 << all.len()).filter(|chosen| chosen.count_ones() <= 4) {
            let kept = (0..all.len()).filter(|at| chosen >> at & 1 == 1);
            inputs.push((courses, kept.map(|at| all[at].clone()).collect()));
        }
    }
    for round in 0..120 {
        let (courses, backward_percent) = (4 + round % 3, if round % 4 == 0 { 15 } else { 0 });
        let pairs = pairs_where(courses, |course, first| {
            course != first && rng.chance(if first < course { 45 } else { backward_percent })
        });
        inputs.push(shuffled(rng, courses, pairs));
    }
    inputs
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    // Two courses a layer, each needing both of the layer before: 2^1000 paths for an unmarked search.
    let ladder =
        || (2..2000).flat_map(|c| [vec![c, c / 2 * 2 - 2], vec![c, c / 2 * 2 - 1]]).collect();
    let sparse = (1..2000).flat_map(|c| [vec![c, rng.range(0..=c - 1)], vec![c, c / 2]]);
    let mut sparse: Grid = sparse.collect();
    sparse.dedup();
    let backward_chain = (1..2000).map(|course| vec![course - 1, course]).collect();
    vec![
        (2000, ladder()),
        shuffled(rng, 2000, ladder()),
        shuffled(rng, 2000, sparse),
        shuffled(rng, 2000, chain(2000)),
        shuffled(rng, 300, pairs_where(300, |course, first| first < course)),
        (2000, backward_chain),
        (2000, [chain(2000), vec![vec![1998, 1999]]].concat()),
        (2000, (1..2000).map(|course| vec![course, 0]).collect()),
        (2000, (1..2000).map(|first| vec![0, first]).collect()),
    ]
}

fn pairs_where(courses: i32, mut is_kept: impl FnMut(i32, i32) -> bool) -> Grid {
    let all = (0..courses).flat_map(|course| (0..courses).map(move |first| vec![course, first]));
    all.filter(|pair| is_kept(pair[0], pair[1])).collect()
}

/// Renumbers the courses and reorders the pairs, so that neither gives the answer away.
fn shuffled(rng: &mut Rng, courses: i32, mut pairs: Grid) -> Input {
    let mut names: Vec<i32> = (0..courses).collect();
    rng.shuffle(&mut names);
    rng.shuffle(&mut pairs);
    pairs.iter_mut().flatten().for_each(|course| *course = names[*course as usize]);
    (courses, pairs)
}
