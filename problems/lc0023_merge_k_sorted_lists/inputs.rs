//! Many lists or long ones, within the limit on all their nodes.

use super::sort_everything;
use crate::kata::prelude::*;

const MAX_NODES: usize = 10_000;

pub fn drop_the_excess(_: &mut Rng, lists: Grid) -> Grid {
    let mut nodes = 0;
    let fits = |list: &Vec<i32>| {
        nodes += list.len();
        nodes <= MAX_NODES
    };
    lists.into_iter().take_while(fits).collect()
}

/// The most lists, the longest lists, and a few nodes behind thousands of empty lists.
pub fn many_or_long(rng: &mut Rng) -> Vec<Grid> {
    let mut lists = |k: usize, len: usize| -> Grid {
        (0..k).map(|_| sort_everything(vec![rng.list(len, -10_000..=10_000)])).collect()
    };
    vec![lists(10_000, 1), lists(20, 500), [lists(9997, 0), lists(3, 50)].concat()]
}

pub fn few_enough_nodes(lists: Grid) -> Result<(), String> {
    require(lists.iter().map(Vec::len).sum::<usize>() <= MAX_NODES, "at most 10000 nodes in all")
}
