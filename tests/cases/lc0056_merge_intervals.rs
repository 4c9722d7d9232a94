table! {
    leetcode_example_1: "[[1,3],[2,6],[8,10],[15,18]]" => "[[1,6],[8,10],[15,18]]";
    leetcode_example_2: "[[1,4],[4,5]]" => "[[1,5]]";

    one_point_is_a_block: "[[0,0]]" => "[[0,0]]";
    equal_points_merge: "[[0,0],[0,0]]" => "[[0,0]]";
    next_integer_is_not_touching: "[[0,1],[2,3]]" => "[[0,1],[2,3]]";
    input_may_be_unsorted: "[[1,1],[0,0]]" => "[[0,0],[1,1]]";
    overlap_may_come_after_a_later_interval: "[[6,8],[1,3],[2,4]]" => "[[1,4],[6,8]]";
    equal_starts_keep_the_longer: "[[0,2],[0,3]]" => "[[0,3]]";
    inner_interval_does_not_shorten_the_block: "[[0,2],[1,1]]" => "[[0,2]]";
    block_outlasts_its_inner_interval: "[[0,2],[1,1],[2,2]]" => "[[0,2]]";
    long_interval_swallows_several: "[[0,0],[1,1],[0,2]]" => "[[0,2]]";
    block_reaches_past_its_latest_member: "[[1,10],[2,3],[9,12]]" => "[[1,12]]";

    longest_chain_of_touching_intervals: intervals::evenly(10_000, 9999, -1, 1) => "[[0,10000]]";
}
