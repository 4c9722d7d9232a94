//! Searches that match a stored word, or only just fail to.

use crate::kata::prelude::*;

pub fn has_few_dots(calls: Vec<Call>) -> Result<(), String> {
    let has_few = |call: &Call| call.method != "search" || call.text(0).matches('.').count() <= 2;
    require(calls.iter().all(has_few), "a search must have at most 2 dots")
}

pub fn keep_two_dots(_: &mut Rng, calls: Vec<Call>) -> Vec<Call> {
    edit_searches(calls, &mut |word| {
        word.replacen('.', "a", word.matches('.').count().saturating_sub(2))
    })
}

fn edit_searches(mut calls: Vec<Call>, edit: &mut dyn FnMut(String) -> String) -> Vec<Call> {
    for call in calls.iter_mut().filter(|call| call.method == "search") {
        *call = call_on("search", &edit(call.text(0)));
    }
    calls
}

fn dotted(rng: &mut Rng, len: usize, alphabet: &str, letters: usize) -> Vec<Call> {
    let calls = tries::overlapping_calls(rng, &["add_word", "search"], len, alphabet, letters);
    edit_searches(calls, &mut |mut word| {
        for _ in 0..rng.below(3) {
            let at = rng.below(word.len());
            word.replace_range(at..=at, ".");
        }
        word
    })
}

pub fn small(rng: &mut Rng) -> Vec<Vec<Call>> {
    (0..600).map(|round| dotted(rng, 14, ["ab", "abz", LOWER][round % 3], 2 + round % 4)).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Vec<Call>> {
    // Words of one length that differ only near the end, so a scan reads nearly all of each.
    // They are few enough for buckets by length, a second-best answer, to pass.
    let mut alike = vec![call("new", &[])];
    let stem = rng.text(21, LOWER);
    alike.extend((0..700).map(|_| call_on("add_word", &format!("{stem}{}a", rng.text(3, LOWER)))));
    alike.extend(
        (0..700).map(|_| call_on("search", &format!(".{}{}b", &stem[1..], rng.text(3, LOWER)))),
    );
    // Two leading dots, and all 676 ways to fill them.
    let mut bushy = vec![call("new", &[])];
    for (a, b) in grid::cells(26, 26) {
        bushy.push(call_on(
            "add_word",
            &format!("{}{}a{}", &LOWER[a..=a], &LOWER[b..=b], rng.text(2, LOWER)),
        ));
    }
    bushy.extend((0..100).map(|_| call_on("search", &format!("..a{}", rng.text(2, LOWER)))));
    vec![alike, bushy, dotted(rng, 2000, LOWER, 25), tries::many_nodes(rng, "add_word", 5000, 25)]
}
