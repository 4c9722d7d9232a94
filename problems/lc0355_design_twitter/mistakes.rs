//! Wrong versions of LC 355. The note gives the reason for each.

use std::collections::{BinaryHeap, HashMap};

/// Takes a larger id for a newer tweet.
pub mod ordered_by_tweet_id {
    pub struct Twitter(super::Network);

    impl Twitter {
        pub fn new() -> Self {
            Self(super::Network::default())
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            // Wrong: an id says nothing about time.
            let tweets = self.0.tweets.entry(user_id).or_default();
            tweets.insert(tweets.partition_point(|tweet| tweet.0 < tweet_id), (tweet_id, tweet_id));
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            self.0.merge(self.0.followees(user_id).chain([user_id]))
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.0.follow(follower_id, followee_id);
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.0.unfollow(follower_id, followee_id);
        }
    }
}

/// Merges the followees alone.
pub mod own_tweets_left_out {
    pub struct Twitter(super::Network);

    impl Twitter {
        pub fn new() -> Self {
            Self(super::Network::default())
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.0.post(user_id, tweet_id);
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            self.0.merge(self.0.followees(user_id)) // Wrong: the user is an author too.
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            self.0.follow(follower_id, followee_id);
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.0.unfollow(follower_id, followee_id);
        }
    }
}

/// Appends each followee to a list.
pub mod followees_in_a_list {
    pub struct Twitter(super::Network);

    impl Twitter {
        pub fn new() -> Self {
            Self(super::Network::default())
        }

        pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
            self.0.post(user_id, tweet_id);
        }

        pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
            self.0.merge(self.0.followees(user_id).chain([user_id]))
        }

        pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
            // Wrong: the followee may be there already.
            self.0.following.entry(follower_id).or_default().push(followee_id);
        }

        pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
            self.0.unfollow(follower_id, followee_id);
        }
    }
}

/// The parts that are right.
#[derive(Default)]
struct Network {
    time: i32,
    tweets: HashMap<i32, Vec<(i32, i32)>>,
    following: HashMap<i32, Vec<i32>>,
}

impl Network {
    fn post(&mut self, user: i32, id: i32) {
        self.time += 1;
        self.tweets.entry(user).or_default().push((self.time, id));
    }

    fn follow(&mut self, follower: i32, followee: i32) {
        self.unfollow(follower, followee);
        self.following.entry(follower).or_default().push(followee);
    }

    fn unfollow(&mut self, follower: i32, followee: i32) {
        let followees = self.following.entry(follower).or_default();
        if let Some(at) = followees.iter().position(|&user| user == followee) {
            followees.remove(at);
        }
    }

    fn followees(&self, user: i32) -> impl Iterator<Item = i32> {
        self.following.get(&user).into_iter().flatten().copied()
    }

    fn merge(&self, authors: impl Iterator<Item = i32>) -> Vec<i32> {
        let lists = authors.filter_map(|user| self.tweets.get(&user));
        let mut heap: BinaryHeap<_> = lists.filter_map(|list| list.split_last()).collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((&(_, id), older)) = heap.pop() else { break };
            feed.push(id);
            heap.extend(older.split_last());
        }
        feed
    }
}
