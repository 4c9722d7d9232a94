//! Calls among few users, so that feeds overflow and the same pair is followed again.

use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn new_ids_and_other_users(calls: Vec<Call>) -> Result<(), String> {
    let mut ids = HashSet::new();
    for call in calls {
        match call.method.as_str() {
            "post_tweet" => require(ids.insert(call.int(1)), "no tweet id may repeat")?,
            "follow" => require(call.int(0) != call.int(1), "a user may not follow themselves")?,
            _ => {}
        }
    }
    Ok(())
}

pub fn make_legal(_: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    let mut ids = HashSet::new();
    let mut spare_ids = 0..=10_000;
    for next in &mut calls {
        if next.method == "follow" && next.int(0) == next.int(1) {
            *next = call("follow", &[next.int(0), next.int(0) % 500 + 1]);
        } else if next.method == "post_tweet" && !ids.insert(next.int(1)) {
            *next = match spare_ids.find(|&id| ids.insert(id)) {
                Some(id) => call("post_tweet", &[next.int(0), id]),
                None => call("get_news_feed", &[next.int(0)]),
            };
        }
    }
    calls
}

/// The second set of users has pairs whose ids read the same when they are joined.
pub fn few_busy_users(rng: &mut Rng) -> Vec<Vec<Call>> {
    let groups: [&[i32]; 3] = [&[1, 2], &[1, 11, 111], &[1, 2, 256, 257, 500]];
    let mut inputs = Vec::new();
    for round in 0..210 {
        let users = groups[round % 3];
        let mut calls = vec![call("new", &[])];
        for id in rng.distinct(6 + round / 3, 0..=99) {
            let user = rng.pick(users);
            let other = rng.pick(users);
            calls.push(match rng.below(10) {
                0 | 1 if user != other => call("follow", &[user, other]),
                2 => call("unfollow", &[user, other]),
                3 | 4 => call("get_news_feed", &[user]),
                _ => call("post_tweet", &[user, id]),
            });
        }
        calls.extend(users.iter().map(|&user| call("get_news_feed", &[user])));
        inputs.push(calls);
    }
    inputs
}

/// Every id is posted. As user 1 unfollows everyone, ever older tweets return to the feed.
pub fn follows_everyone(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut ids: Vec<i32> = (0..=10_000).collect();
    rng.shuffle(&mut ids);
    let mut calls = vec![call("new", &[])];
    calls.extend((2..=500).map(|user| call("follow", &[1, user])));
    for (turn, id) in (0..).zip(ids) {
        let author = if turn < 3 { 1 } else { rng.range(2..=500) };
        calls.push(call("post_tweet", &[author, id]));
    }
    for user in 2..=500 {
        calls.extend([call("unfollow", &[1, user]), call("get_news_feed", &[1])]);
    }
    vec![calls]
}
