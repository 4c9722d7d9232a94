//! The lowest price of each city after each round, with the improvements marked.

use crate::kata::prelude::*;

pub fn draw(n: i32, flights: Grid, src: i32, dst: i32, k: i32) -> Trace {
    let rounds = k as usize + 1;
    let mut cost: Vec<Option<i32>> = vec![None; n as usize];
    cost[src as usize] = Some(0);
    let mut steps =
        Steps::new("Bellman-Ford", &["round", &format!("cost of cities 0 to {}", n - 1)]);
    steps.add(&[&"start", &prices(&cost, &[])]);
    for round in 1..=rounds {
        let prev = cost.clone();
        for flight in &flights {
            let offer = prev[flight[0] as usize].map(|paid| paid + flight[2]);
            let to = flight[1] as usize;
            cost[to] = cost[to].into_iter().chain(offer).min();
        }
        let improved: Vec<usize> = (0..cost.len()).filter(|&c| cost[c] != prev[c]).collect();
        steps.add(&[&round, &prices(&cost, &improved)]);
    }
    let most = count(rounds, "flight");
    Trace {
        panels: vec![steps.panel()],
        summary: match cost[dst as usize] {
            Some(price) => format!("With at most {most}, city {dst} costs {price}."),
            None => format!("With at most {most}, city {dst} is out of reach: -1."),
        },
    }
}

fn prices(cost: &[Option<i32>], improved: &[usize]) -> String {
    let shown: Vec<String> =
        cost.iter().map(|price| price.map_or("∞".into(), |price| price.to_string())).collect();
    pointers(&shown, improved)
}
