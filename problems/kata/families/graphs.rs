//! Edge lists: which are legal, the shapes worth testing, and what the graph oracles share.
//!
//! A generator numbers the nodes from 0, and an edge is `[from, to]` or `[from, to, weight]`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::grid;
use crate::kata::draw::{Panel, Steps, brief};
use crate::kata::inputs::within;
use crate::kata::rng::Rng;
use crate::kata::text::count;
use crate::kata::value::grid::{Cell, Grid};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Undirected,
    Directed,
    /// Directed, and an edge may lead from a node to itself.
    WithLoops,
}

impl Kind {
    /// Whether a generator may write this edge. An undirected one has its lower end first.
    fn allows(self, from: i32, to: i32) -> bool {
        match self {
            Self::Undirected => from < to,
            Self::Directed => from != to,
            Self::WithLoops => true,
        }
    }
}

/// The ends of an edge, the lower one first.
fn unordered(edge: &[i32]) -> (i32, i32) {
    (edge[0].min(edge[1]), edge[0].max(edge[1]))
}

/// Every edge joins two of `nodes`, and none is a repeat.
pub fn check(
    name: &str,
    edges: &[Vec<i32>],
    nodes: RangeInclusive<i32>,
    kind: Kind,
) -> Result<(), String> {
    check_columns(name, edges, &[nodes.clone(), nodes], kind)
}

/// As [`check`], for directed edges that end in a weight.
pub fn check_weighted(
    name: &str,
    edges: &[Vec<i32>],
    nodes: RangeInclusive<i32>,
    weights: RangeInclusive<i32>,
) -> Result<(), String> {
    check_columns(name, edges, &[nodes.clone(), nodes, weights], Kind::Directed)
}

fn check_columns(
    name: &str,
    edges: &[Vec<i32>],
    columns: &[RangeInclusive<i32>],
    kind: Kind,
) -> Result<(), String> {
    let mut seen = HashSet::new();
    for (at, edge) in edges.iter().enumerate() {
        if edge.len() != columns.len() {
            let has = count(edge.len(), "value");
            return Err(format!("{name}[{at}] has {has}, but must have {}", columns.len()));
        }
        for (column, range) in columns.iter().enumerate() {
            within(format_args!("{name}[{at}][{column}]"), edge[column], range.clone())?;
        }
        let a = edge[0];
        let b = edge[1];
        if a == b && kind != Kind::WithLoops {
            return Err(format!("{name}[{at}] names {a} twice, but its ends must differ"));
        }
        let ends = if kind == Kind::Undirected { unordered(edge) } else { (a, b) };
        if !seen.insert(ends) {
            return Err(format!("{name}[{at}] joins {a} to {b} again, but no edge may repeat"));
        }
    }
    Ok(())
}

/// Every edge that a graph on `n` nodes may have.
pub fn complete(n: i32, kind: Kind) -> Grid {
    let mut edges = Grid::new();
    for a in 0..n {
        for b in 0..n {
            if kind.allows(a, b) {
                edges.push(vec![a, b]);
            }
        }
    }
    edges
}

/// Every graph on `n` nodes.
pub fn exhaustive(n: i32, kind: Kind) -> Vec<Grid> {
    let mut graphs = vec![Grid::new()];
    for edge in complete(n, kind) {
        graphs.extend_from_within(..);
        let half = graphs.len() / 2;
        graphs[half..].iter_mut().for_each(|graph| graph.push(edge.clone()));
    }
    graphs
}

/// `wanted` different edges, or all that there are. An undirected edge has its lower end first, so
/// when read as directed they form no cycle.
pub fn random(rng: &mut Rng, n: i32, wanted: i32, kind: Kind) -> Grid {
    if n * n <= 8 * wanted.max(8) {
        let mut edges = complete(n, kind);
        rng.shuffle(&mut edges);
        edges.truncate(wanted as usize);
        return edges;
    }
    let mut edges = Grid::new();
    let mut seen = HashSet::new();
    while edges.len() < wanted as usize {
        let a = rng.range(0..=n - 1);
        let b = rng.range(0..=n - 1);
        if kind.allows(a, b) && seen.insert((a, b)) {
            edges.push(vec![a, b]);
        }
    }
    edges
}

/// 0 → 1 → … → n − 1.
pub fn path(n: i32) -> Grid {
    (1..n).map(|node| vec![node - 1, node]).collect()
}

/// The path, and then an edge from its last node to its first.
pub fn ring(n: i32) -> Grid {
    [path(n), vec![vec![n - 1, 0]]].concat()
}

pub fn star(n: i32) -> Grid {
    (1..n).map(|node| vec![0, node]).collect()
}

pub fn tree(rng: &mut Rng, n: i32) -> Grid {
    (1..n).map(|node| vec![rng.range(0..=node - 1), node]).collect()
}

/// Layers of two nodes, each joined to both of the next, so the paths double with every layer.
pub fn ladder(n: i32) -> Grid {
    (2..n).flat_map(|node| [1, 2].map(|back| vec![node / 2 * 2 - back, node])).collect()
}

/// The first `apart` nodes and the rest, each with every edge: very dense, yet not connected.
fn two_cliques(rng: &mut Rng, n: i32, apart: i32) -> (i32, Grid) {
    let mut edges = complete(n, Kind::Undirected);
    edges.retain(|edge| (edge[0] < apart) == (edge[1] < apart));
    (n, shuffled(rng, n, edges, Kind::Undirected))
}

/// `edges`, and then those of `more` that join a new pair of nodes.
pub fn union(mut edges: Grid, more: Grid) -> Grid {
    let mut seen: HashSet<_> = edges.iter().map(|edge| unordered(edge)).collect();
    edges.extend(more.into_iter().filter(|edge| seen.insert(unordered(edge))));
    edges
}

/// Every edge turned round.
pub fn reversed(mut edges: Grid) -> Grid {
    edges.iter_mut().for_each(|edge| edge.swap(0, 1));
    edges
}

/// Renumbers the nodes and reorders the edges, so that neither gives the answer away.
pub fn shuffled(rng: &mut Rng, n: i32, mut edges: Grid, kind: Kind) -> Grid {
    let mut names: Vec<i32> = (0..n).collect();
    rng.shuffle(&mut names);
    rng.shuffle(&mut edges);
    for edge in &mut edges {
        edge[..2].iter_mut().for_each(|node| *node = names[*node as usize]);
        if kind == Kind::Undirected && rng.chance(50) {
            edge.swap(0, 1);
        }
    }
    edges
}

/// The same graph with its nodes numbered from 1.
pub fn from_one(mut edges: Grid) -> Grid {
    edges.iter_mut().flat_map(|edge| &mut edge[..2]).for_each(|node| *node += 1);
    edges
}

pub fn weighted(mut edges: Grid, weight: &mut dyn FnMut(i32, i32) -> i32) -> Grid {
    edges.iter_mut().for_each(|edge| edge.push(weight(edge[0], edge[1])));
    edges
}

/// Every undirected graph on up to four nodes, then trees, near trees and pairs of cliques.
pub fn small_undirected(rng: &mut Rng) -> Vec<(i32, Grid)> {
    let mut graphs = Vec::new();
    for n in 1..=4 {
        for edges in exhaustive(n, Kind::Undirected) {
            graphs.push((n, shuffled(rng, n, edges.clone(), Kind::Undirected)));
            graphs.extend([(n, edges.clone()), (n, reversed(edges))]);
        }
    }
    for round in 0..1000 {
        let n = if round < 900 { 4 + round % 6 } else { rng.range(10..=24) };
        let mut edges = tree(rng, n);
        rng.shuffle(&mut edges);
        let (lost, added) = rng.pick(&[(0, 0), (0, 0), (1, 0), (0, 2), (1, 1), (2, 2), (3, n)]);
        let edges = union(edges.split_off(lost), random(rng, n, added, Kind::Undirected));
        graphs.push((n, shuffled(rng, n, edges, Kind::Undirected)));
    }
    for n in 5..=12 {
        graphs.extend([two_cliques(rng, n, 1), two_cliques(rng, n, n / 2)]);
    }
    graphs
}

/// Long chains, and stars, which make a careless union-find one long chain; then the most edges.
pub fn large_undirected(rng: &mut Rng, n: i32, most_edges: i32) -> Vec<(i32, Grid)> {
    let mut graphs = vec![path(n), reversed(path(n)), star(n), reversed(star(n)), ring(n - 1)];
    for edges in [
        path(n),
        tree(rng, n),
        ladder(n),
        random(rng, n, n / 2, Kind::Undirected),
        random(rng, n, most_edges, Kind::Undirected),
    ] {
        graphs.push(shuffled(rng, n, edges, Kind::Undirected));
    }
    let mut graphs: Vec<_> = graphs.into_iter().map(|edges| (n, edges)).collect();
    // The largest clique that the edges allow, and one node more.
    graphs.push(two_cliques(rng, (2 * most_edges).isqrt() + 1, 1));
    graphs
}

/// For each of the first `n` nodes, where its edges lead.
pub fn neighbours(n: usize, edges: &[Vec<i32>], kind: Kind) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); n];
    for edge in edges {
        lists[edge[0] as usize].push(edge[1] as usize);
        if kind == Kind::Undirected {
            lists[edge[1] as usize].push(edge[0] as usize);
        }
    }
    lists
}

/// The length of the shortest path between every two nodes, by Floyd–Warshall, for oracles. An
/// edge with no weight counts 1.
pub fn distances(n: usize, edges: &[Vec<i32>], kind: Kind) -> Vec<Vec<Option<i32>>> {
    let mut table = grid::from_fn(n, n, |a, b| (a == b).then_some(0));
    for edge in edges.iter().filter(|edge| edge[0] != edge[1]) {
        let a = edge[0] as usize;
        let b = edge[1] as usize;
        let weight = *edge.get(2).unwrap_or(&1);
        table[a][b] = Some(weight);
        if kind == Kind::Undirected {
            table[b][a] = Some(weight);
        }
    }
    for via in 0..n {
        for a in 0..n {
            let Some(first) = table[a][via] else { continue };
            for b in 0..n {
                if let Some(second) = table[via][b] {
                    table[a][b] = Some(table[a][b].unwrap_or(i32::MAX).min(first + second));
                }
            }
        }
    }
    table
}

/// The cells that share a side with this one.
pub fn beside<T>(grid: &[Vec<T>], (r, c): Cell) -> Vec<Cell> {
    let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
    around.into_iter().filter(|&(r, c)| r < grid.len() && c < grid[0].len()).collect()
}

/// A grid of characters, from one string for each row.
pub fn board(rows: &[&str]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}

/// Whether a cell is on the one corridor that winds along every other row of a grid.
pub fn is_on_snake(cols: usize, (r, c): Cell) -> bool {
    r % 2 == 0 || c == if r % 4 == 1 { cols - 1 } else { 0 }
}

/// Draws union by size with path halving, and says of each edge whether it joined two groups.
pub fn draw_unions(nodes: RangeInclusive<i32>, edges: &[Vec<i32>]) -> (Panel, Vec<bool>) {
    let first = *nodes.start() as usize;
    let last = *nodes.end() as usize;
    let mut parent: Vec<usize> = (0..=last).collect();
    let mut size = vec![1; last + 1];
    let parents = format!("parents of {first} to {last}");
    let mut steps = Steps::new("Union-Find", &["edge", "roots", "action", &parents]);
    let mut joined = Vec::new();
    for edge in edges {
        let a = root_of(&mut parent, edge[0] as usize);
        let b = root_of(&mut parent, edge[1] as usize);
        let mut action = "same root".to_string();
        if a != b {
            let (big, small) = if size[a] < size[b] { (b, a) } else { (a, b) };
            parent[small] = big;
            size[big] += size[small];
            action = format!("{small} under {big}");
        }
        joined.push(a != b);
        steps.add(&[&brief(edge), &format!("{a}, {b}"), &action, &brief(&parent[first..])]);
    }
    (steps.panel(), joined)
}

fn root_of(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
