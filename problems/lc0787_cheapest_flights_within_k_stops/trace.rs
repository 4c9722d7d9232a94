//! The least price of each city after each round, with the improvements marked.

use crate::kata::prelude::*;

pub fn draw(n: i32, flights: Grid, src: i32, dst: i32, k: i32) -> Trace {
    let mut cost = vec![None; n as usize];
    cost[src as usize] = Some(0);
    let (mut rounds, mut improved) = (vec![cost.clone()], Vec::new());
    for round in 1..=k as usize + 1 {
        let before = &rounds[round - 1];
        for flight in &flights {
            let offer = before[flight[0] as usize].map(|paid: i32| paid + flight[2]);
            let to = flight[1] as usize;
            cost[to] = cost[to].into_iter().chain(offer).min();
        }
        improved.extend((0..cost.len()).filter(|&c| cost[c] != before[c]).map(|c| (round, c)));
        rounds.push(cost.clone());
    }
    let shown = |r: usize, c: usize| rounds[r][c].map_or("∞".into(), |price| price.to_string());
    let table = grid::from_fn(rounds.len(), cost.len(), shown);
    let most = count(k as usize + 1, "flight");
    Trace {
        panels: vec![Panel::new(
            "row i: the price of each city in at most i flights",
            &table,
            &improved,
        )],
        summary: match cost[dst as usize] {
            Some(price) => format!("With at most {most}, city {dst} costs {price}."),
            None => format!("With at most {most}, city {dst} is out of reach: -1."),
        },
    }
}
