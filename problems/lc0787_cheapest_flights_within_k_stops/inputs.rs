//! Which timetables are legal, and ones in which more stops buy a lower price.

use crate::kata::prelude::*;

use graphs::Kind::{Directed, Undirected};

type Input = (i32, Grid, i32, i32, i32);

pub fn fits_the_cities(n: i32, flights: Grid, src: i32, dst: i32, k: i32) -> Result<(), String> {
    for (name, value) in [("src", src), ("dst", dst), ("k", k)] {
        within(name, value, 0..=n - 1)?;
    }
    require(src != dst, "src and dst must differ")?;
    within("the number of flights", flights.len() as i32, 0..=n * (n - 1) / 2)?;
    graphs::check_weighted("flights", &flights, 0..=n - 1, 1..=10_000)
}

/// A trip from city 0 to the last, with the cities renumbered and the flights reordered.
fn trip(rng: &mut Rng, n: i32, flights: Grid, k: i32) -> Input {
    // The one edge with no price shows where the shuffle takes the two ends.
    let mut flights = graphs::shuffled(rng, n, [flights, vec![vec![0, n - 1]]].concat(), Directed);
    let ends: Vec<i32> = flights.extract_if(.., |flight| flight.len() == 2).flatten().collect();
    (n, flights, ends[0], ends[1], k)
}

pub fn small(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for round in 0..2000 {
        let n = if round < 20 {
            2
        } else if round < 1950 {
            3 + round / 400
        } else {
            12
        };
        let wanted = rng.range(0..=(n * (n - 1) / 2).min(2 * n));
        let mut flights = graphs::random(rng, n, wanted, Directed);
        if round % 2 == 0 {
            flights = graphs::union(graphs::path(n), flights);
        }
        let mut price = |from: i32, to: i32| match round % 5 {
            0 => rng.range(1..=3),
            1 => rng.pick(&[1, 2, 9999, 10_000]),
            2 => rng.range(1..=10_000),
            _ => (to - from).pow(2) + rng.range(0..=3),
        };
        let flights = graphs::weighted(flights, &mut price);
        let k = rng.range(0..=n - 1);
        inputs.push(trip(rng, n, flights, k));
    }
    inputs.extend((0..150).map(|_| rival_routes(rng)));
    inputs
}

/// Two routes to one city, for nearly or exactly one price, of which only the one with fewer
/// flights leaves a stop for the last leg.
fn rival_routes(rng: &mut Rng) -> Input {
    let short = rng.range(2..=3);
    let mut flights = Grid::new();
    let mut next = 1;
    let hub = 2 * short;
    for (legs, total) in [(short, 12), (short + 1, rng.pick(&[11, 12, 12, 13]))] {
        let mut from = 0;
        let mut left = total;
        for _ in 1..legs {
            let price = rng.range(1..=(left - 3).max(1));
            flights.push(vec![from, next, price]);
            (from, left, next) = (next, left - price, next + 1);
        }
        flights.push(vec![from, hub, left]);
    }
    flights.push(vec![hub, hub + 1, 1]);
    trip(rng, hub + 2, flights, short)
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    // The shorter the hops the cheaper the trip, so every stop that is allowed is used.
    let hops = graphs::weighted(graphs::complete(100, Undirected), &mut |a, b| (b - a).pow(2));
    let any = graphs::weighted(graphs::random(rng, 100, 1500, Directed), &mut |_, _| {
        rng.range(1..=10_000)
    });
    // Countless cheap routes, and then one dear flight that all must take.
    let mut maze = graphs::weighted(graphs::random(rng, 99, 1000, Directed), &mut |_, _| 1);
    maze.push(vec![98, 99, 10_000]);
    vec![
        trip(rng, 100, hops.clone(), 40),
        trip(rng, 100, hops.clone(), 97),
        // The two ends of the range of cities, each as the start and as the goal.
        (100, hops.clone(), 0, 99, 0),
        (100, graphs::reversed(hops), 99, 0, 5),
        trip(rng, 100, any, 3),
        trip(rng, 100, maze, 99),
    ]
}
