//! The merge that builds the last feed.

use std::collections::{BTreeMap, BTreeSet};

use crate::kata::prelude::*;

struct Tweet {
    time: usize,
    id: i32,
}

pub fn draw(calls: Vec<Call>) -> Trace {
    let Some(last) = calls.iter().rposition(|call| call.method == "get_news_feed") else {
        let panel = Panel::lines("feed", vec!["none".into()]);
        return Trace { panels: vec![panel], summary: "No call asks for a feed.".into() };
    };
    let reader = calls[last].int(0);
    let mut lists = lists_seen_by(reader, &calls[..last]);
    let title = format!("the last feed, for user {reader}");
    let mut steps = Steps::new(&title, &["times in the heap", "pop", "user", "tweet"]);
    let mut feed = Vec::new();
    while feed.len() < 10 {
        let newest = lists.iter().filter_map(|(&user, list)| Some((list.last()?.time, user)));
        let heap: BTreeMap<usize, i32> = newest.collect();
        let Some((_, user)) = heap.last_key_value() else { break };
        let tweet = lists.get_mut(user).and_then(Vec::pop).unwrap();
        let times: Vec<usize> = heap.keys().rev().copied().collect();
        steps.add(&[&brief(&times), &tweet.time, user, &tweet.id]);
        feed.push(tweet.id);
    }
    Trace { panels: vec![steps.panel()], summary: format!("The feed is {}.", brief(&feed)) }
}

fn lists_seen_by(reader: i32, history: &[Call]) -> BTreeMap<i32, Vec<Tweet>> {
    let mut followees = BTreeSet::new();
    for call in history.iter().skip(1).filter(|call| call.int(0) == reader) {
        if call.method == "follow" {
            followees.insert(call.int(1));
        } else if call.method == "unfollow" {
            followees.remove(&call.int(1));
        }
    }
    let mut lists: BTreeMap<i32, Vec<Tweet>> = BTreeMap::new();
    for (time, post) in (1..).zip(history.iter().filter(|call| call.method == "post_tweet")) {
        lists.entry(post.int(0)).or_default().push(Tweet { time, id: post.int(1) });
    }
    lists.retain(|user, _| *user == reader || followees.contains(user));
    lists
}
