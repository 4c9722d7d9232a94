table! {
    leetcode_example_1: "[[1,4],[2,4],[3,6],[4,4]], [2,3,4,5]" => "[3,3,1,4]";
    leetcode_example_2: "[[2,3],[2,5],[1,8],[20,25]], [2,19,5,22]" => "[2,-1,4,6]";

    point_interval_has_size_one: "[[1,1]], [1]" => "[1]";
    both_ends_are_inside: "[[2,4]], [1,2,4,5]" => "[-1,3,3,-1]";
    answers_keep_the_order_of_the_queries: "[[1,1]], [2,1]" => "[-1,1]";
    repeated_query_is_answered_again: "[[1,2]], [2,2]" => "[2,2]";
    several_intervals_expire_together: "[[1,1],[1,1]], [2]" => "[-1]";
    outer_interval_returns_after_the_inner: "[[1,9],[4,5]], [3,4,6]" => "[9,2,9]";
    earliest_end_is_not_the_smallest: "[[1,5],[5,6]], [5]" => "[2]";
    latest_start_is_not_the_smallest: "[[1,2],[2,9]], [2]" => "[2]";
    widest_interval_gives_the_largest_answer: "[[1,10000000]], [10000000,1]" => "[10000000,10000000]";

    every_query_is_in_many_intervals:
        (intervals::evenly(10_000, 1, 1, 9999), Vec::from_iter(1..=10_000)) => vec![10_000; 10_000];
}
