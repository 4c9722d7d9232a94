table! {
    leetcode_example_1:
        r#"["Twitter","postTweet","getNewsFeed","follow","postTweet","getNewsFeed","unfollow",
        "getNewsFeed"], [[],[1,5],[1],[1,2],[2,6],[1],[1,2],[1]]"#
        => "[null,null,[5],null,null,[6,5],null,[5]]";

    new_user_has_an_empty_feed: r#"["Twitter","getNewsFeed"], [[],[500]]"# => "[null,[]]";
    own_tweet_is_in_the_feed: r#"["Twitter","postTweet","getNewsFeed"], [[],[1,0],[1]]"#
        => "[null,null,[0]]";
    newer_tweet_may_have_a_smaller_id:
        r#"["Twitter","postTweet","postTweet","getNewsFeed"], [[],[1,1],[1,0],[1]]"#
        => "[null,null,null,[0,1]]";
    following_twice_shows_a_tweet_once:
        r#"["Twitter","follow","follow","postTweet","getNewsFeed"], [[],[1,2],[1,2],[2,0],[1]]"#
        => "[null,null,null,null,[0]]";
    following_shows_earlier_tweets:
        r#"["Twitter","postTweet","follow","getNewsFeed"], [[],[2,7],[1,2],[1]]"#
        => "[null,null,null,[7]]";
    following_goes_one_way: r#"["Twitter","postTweet","follow","getNewsFeed"], [[],[1,7],[1,2],[2]]"#
        => "[null,null,null,[]]";
    unfollowing_a_stranger_does_nothing: r#"["Twitter","unfollow","getNewsFeed"], [[],[1,2],[1]]"#
        => "[null,null,[]]";
    unfollowing_oneself_does_nothing:
        r#"["Twitter","postTweet","unfollow","getNewsFeed"], [[],[1,7],[1,1],[1]]"#
        => "[null,null,null,[7]]";
    eleventh_tweet_drops_the_oldest:
        std::iter::once(call("new", &[]))
            .chain((0..=10).map(|id| call("post_tweet", &[1, id])))
            .chain([call("get_news_feed", &[1])])
            .collect::<Vec<Call>>()
        => "[null,null,null,null,null,null,null,null,null,null,null,null,[10,9,8,7,6,5,4,3,2,1]]";
}
