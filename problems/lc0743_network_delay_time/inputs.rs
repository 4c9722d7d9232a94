//! Networks in which the first way found to a node is seldom the quickest.

use crate::kata::prelude::*;

use graphs::Kind::Directed;

type Input = (Grid, i32, i32);

/// Node 0 becomes the source, under a random number.
fn renumbered(rng: &mut Rng, n: i32, links: Grid) -> Input {
    // A loop at the source shows where the shuffle takes it.
    let mut links = graphs::shuffled(rng, n, [links, vec![vec![0, 0]]].concat(), Directed);
    let source = links.extract_if(.., |link| link[0] == link[1]).map(|link| link[0]).sum::<i32>();
    (graphs::from_one(links), n, source + 1)
}

pub fn small(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for round in 0..1800 {
        let n = if round < 1700 { 2 + round / 250 } else { rng.range(10..=16) };
        let wanted = rng.range(1..=n * (n - 1).min(4));
        let mut links = graphs::random(rng, n, wanted, Directed);
        if round % 4 != 0 {
            links.extend(graphs::tree(rng, n));
            links.sort_unstable();
            links.dedup();
        }
        let mut delay = |_, _| match round % 5 {
            0 => rng.range(0..=1),
            1 => rng.range(1..=9),
            2 => rng.pick(&[0, 1, 99, 100]),
            _ => rng.range(0..=100),
        };
        let links = graphs::weighted(links, &mut delay);
        inputs.push(renumbered(rng, n, links));
    }
    inputs
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    let forward = graphs::complete(100, graphs::Kind::Undirected);
    let networks = [
        graphs::weighted(graphs::random(rng, 100, 6000, Directed), &mut |_, _| rng.range(0..=100)),
        graphs::weighted(graphs::random(rng, 100, 600, Directed), &mut |_, _| rng.range(1..=100)),
        // Cycles that take no time, and a node that is never reached.
        graphs::weighted(graphs::random(rng, 99, 3000, Directed), &mut |_, _| 0),
        // Every node improves the time of every later one.
        graphs::weighted(forward, &mut |from, to| if to == from + 1 { 0 } else { 100 - from }),
        // All 2^49 paths tie.
        graphs::weighted([vec![vec![0, 1]], graphs::ladder(100)].concat(), &mut |from, to| {
            if from + to == 1 { 0 } else { 7 }
        }),
    ];
    networks.map(|links| renumbered(rng, 100, links)).to_vec()
}
