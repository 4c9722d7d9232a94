//! Roads on which cars arrive together, or very nearly.

use crate::kata::prelude::*;

type Road = (i32, Vec<i32>, Vec<i32>);

pub fn cars_before_the_target(
    target: i32,
    position: Vec<i32>,
    speed: Vec<i32>,
) -> Result<(), String> {
    require(position.len() == speed.len(), "position and speed must be equally long")?;
    require(position.iter().all(|&start| start < target), "every car must start before target")
}

pub fn fit_the_road(_: &mut Rng, target: i32, position: Vec<i32>, speed: Vec<i32>) -> Road {
    let target = position.iter().map(|start| start + 1).fold(target, i32::max);
    let speed = speed.into_iter().cycle().take(position.len()).collect();
    (target, position, speed)
}

pub fn ties_and_near_ties(rng: &mut Rng) -> Vec<Road> {
    let mut roads = Vec::new();
    for round in 0..500 {
        let cars = 2 + round % 7;
        let target = rng.range(10..=24);
        roads.push((target, rng.distinct(cars, 0..=target - 1), rng.list(cars, 1..=6)));
    }
    // All arrive at once, at a time that a float cannot hold.
    for _ in 0..40 {
        let distance = rng.range(1..=999);
        let pace = rng.range(1..=999);
        let scales = rng.distinct(6, 1..=1000);
        let position = scales.iter().map(|scale| 1_000_000 - scale * distance).collect();
        roads.push((1_000_000, position, scales.iter().map(|scale| scale * pace).collect()));
    }
    // The times differ by as little as 10⁻¹², one way and then the other.
    for far in [1000, 50_000, 999_999] {
        roads.push((far, vec![0, 1], vec![far + 1, far]));
        roads.push((far, vec![0, 1], vec![far - 1, far - 2]));
    }
    roads
}
