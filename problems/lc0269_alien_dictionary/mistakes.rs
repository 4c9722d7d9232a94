//! Wrong versions of LC 269. The note gives the reason for each.

use std::collections::{BTreeMap, BTreeSet};

/// Goes on comparing after the first difference.
pub fn every_difference_counts(words: Vec<String>) -> String {
    let mut indegree: BTreeMap<char, i32> = words.concat().chars().map(|c| (c, 0)).collect();
    let mut edges = BTreeSet::new();
    for pair in words.windows(2) {
        // Wrong: the first difference has already settled the order.
        for (a, b) in pair[0].chars().zip(pair[1].chars()).filter(|(a, b)| a != b) {
            *indegree.entry(b).or_default() += i32::from(edges.insert((a, b)));
        }
        if pair[0].len() > pair[1].len() && pair[0].starts_with(&pair[1]) {
            return String::new();
        }
    }
    let order = place_ready_letters(&mut indegree, &edges);
    if order.len() == indegree.len() { order } else { String::new() }
}

/// Learns nothing from two words that never differ.
pub fn prefix_unchecked(words: Vec<String>) -> String {
    let mut indegree: BTreeMap<char, i32> = words.concat().chars().map(|c| (c, 0)).collect();
    let mut edges = BTreeSet::new();
    for pair in words.windows(2) {
        if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            *indegree.entry(b).or_default() += i32::from(edges.insert((a, b)));
        } // Wrong: no `else` for a word that comes before its own prefix.
    }
    let order = place_ready_letters(&mut indegree, &edges);
    if order.len() == indegree.len() { order } else { String::new() }
}

/// Takes its letters from the edges.
pub fn free_letters_lost(words: Vec<String>) -> String {
    let mut indegree: BTreeMap<char, i32> = BTreeMap::new(); // Wrong: every letter is a node.
    let mut edges = BTreeSet::new();
    for pair in words.windows(2) {
        if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            indegree.entry(a).or_default();
            *indegree.entry(b).or_default() += i32::from(edges.insert((a, b)));
        } else if pair[0].len() > pair[1].len() {
            return String::new();
        }
    }
    let order = place_ready_letters(&mut indegree, &edges);
    if order.len() == indegree.len() { order } else { String::new() }
}

/// Keeps the edges in a set, but counts each sighting.
pub fn repeated_edge_counted_twice(words: Vec<String>) -> String {
    let mut indegree: BTreeMap<char, i32> = words.concat().chars().map(|c| (c, 0)).collect();
    let mut edges = BTreeSet::new();
    for pair in words.windows(2) {
        if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            edges.insert((a, b));
            *indegree.entry(b).or_default() += 1; // Wrong: even if the edge is not new.
        } else if pair[0].len() > pair[1].len() {
            return String::new();
        }
    }
    let order = place_ready_letters(&mut indegree, &edges);
    if order.len() == indegree.len() { order } else { String::new() }
}

/// Returns the letters that it could place.
pub fn no_cycle_check(words: Vec<String>) -> String {
    let mut indegree: BTreeMap<char, i32> = words.concat().chars().map(|c| (c, 0)).collect();
    let mut edges = BTreeSet::new();
    for pair in words.windows(2) {
        if let Some((a, b)) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
            *indegree.entry(b).or_default() += i32::from(edges.insert((a, b)));
        } else if pair[0].len() > pair[1].len() {
            return String::new();
        }
    }
    place_ready_letters(&mut indegree, &edges) // Wrong: letters on a cycle are just left out.
}

/// Kahn's algorithm.
fn place_ready_letters(
    indegree: &mut BTreeMap<char, i32>,
    edges: &BTreeSet<(char, char)>,
) -> String {
    let mut order: Vec<char> = indegree.keys().copied().filter(|c| indegree[c] == 0).collect();
    let mut placed = 0;
    while let Some(&letter) = order.get(placed) {
        for &(_, next) in edges.range((letter, 'a')..=(letter, 'z')) {
            *indegree.entry(next).or_default() -= 1;
            if indegree[&next] == 0 {
                order.push(next);
            }
        }
        placed += 1;
    }
    order.iter().collect()
}
