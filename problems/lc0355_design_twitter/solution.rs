use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
pub struct Twitter {
    time: i32,
    /// Each user's (time, tweet id), oldest first.
    tweets: HashMap<i32, Vec<(i32, i32)>>,
    following: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.time += 1;
        self.tweets.entry(user_id).or_default().push((self.time, tweet_id));
    }

    pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followees = self.following.get(&user_id).into_iter().flatten();
        let lists = followees.chain([&user_id]).filter_map(|user| self.tweets.get(user));
        // An entry is one user's newest unread tweet, and the tweets before it.
        let mut heap: BinaryHeap<_> = lists.filter_map(|list| list.split_last()).collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((&(_, tweet_id), older)) = heap.pop() else { break };
            feed.push(tweet_id);
            if let Some(next) = older.split_last() {
                heap.push(next);
            }
        }
        feed
    }

    pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().insert(followee_id);
    }

    pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().remove(&followee_id);
    }
}
