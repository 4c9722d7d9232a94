//! # 355. Design Twitter
//!
//! Each user's tweets are already in time order, so a feed is the first ten steps of a k-way merge.

#[path = "../../tests/cases/lc0355_design_twitter.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    struct Twitter {
        fn new();
        fn post_tweet(user_id: i32, tweet_id: i32);
        fn get_news_feed(user_id: i32) -> Vec<i32>;
        fn follow(follower_id: i32, followee_id: i32);
        fn unfollow(follower_id: i32, followee_id: i32);
    },
    limits: [calls(30_000)
        .of("new", [])
        .of("post_tweet", [int(1..=500), int(0..=10_000)])
        .of("get_news_feed", [int(1..=500)])
        .of("follow", [int(1..=500), int(1..=500)])
        .of("unfollow", [int(1..=500), int(1..=500)])],
    requires: inputs::new_ids_and_other_users,
    adjust: inputs::make_legal,
    small_inputs: inputs::few_busy_users,
    large_inputs: inputs::follows_everyone,
    time: "O(f)",
    oracle: read_the_history,
    trace: trace::draw;

    mistakes {
        ordered_by_tweet_id: newer_tweet_may_have_a_smaller_id => "[null,null,null,[1,0]]";
        own_tweets_left_out: own_tweet_is_in_the_feed => "[null,null,[]]";
        followees_in_a_list: following_twice_shows_a_tweet_once => "[null,null,null,null,[0,0]]";
    }
}

/// Stores nothing: for each earlier post, it looks up the last follow or unfollow of its author.
fn read_the_history(calls: Vec<Call>) -> Vec<Value> {
    let mut answers = vec![Value::Null; calls.len()];
    for (now, asked) in calls.iter().enumerate() {
        if asked.method == "get_news_feed" {
            let history = &calls[..now];
            let posts = history.iter().rev().filter(|call| call.method == "post_tweet");
            let shown = posts.filter(|post| sees(history, asked.int(0), post.int(0)));
            answers[now] = shown.take(10).map(|post| post.int(1)).collect::<Vec<_>>().to_value();
        }
    }
    answers
}

fn sees(history: &[Call], reader: i32, author: i32) -> bool {
    let mut changes = history.iter().filter(|call| call.method.ends_with("follow"));
    let last = changes.rfind(|call| call.int(0) == reader && call.int(1) == author);
    reader == author || last.is_some_and(|call| call.method == "follow")
}
