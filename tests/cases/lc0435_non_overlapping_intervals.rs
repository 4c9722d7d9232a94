table! {
    leetcode_example_1: "[[1,2],[2,3],[3,4],[1,3]]" => 1;
    leetcode_example_2: "[[1,2],[1,2],[1,2]]" => 2;
    leetcode_example_3: "[[1,2],[2,3]]" => 0;

    first_interval_may_be_negative: "[[-1,0]]" => 0;
    interval_may_span_both_limits: "[[-50000,50000]]" => 0;
    end_at_zero_is_a_real_end: "[[-2,0],[-1,1]]" => 1;
    long_early_interval_must_go: "[[0,3],[1,2],[2,3]]" => 1;
    short_interval_may_block_two: "[[0,3],[2,4],[3,6]]" => 1;
    removed_interval_blocks_nothing: "[[0,2],[1,4],[3,5]]" => 1;
    // Only the top row of four is best, but [5,7] clashes with the fewest others.
    fewest_clashes_is_not_safe:
        "[[0,3],[3,6],[6,9],[9,12],[5,7],[2,4],[2,4],[2,4],[8,10],[8,10],[8,10]]" => 7;

    longest_chain_needs_no_removal: intervals::evenly(100_000, 49_999, -1, 1) => 0;
}
