table! {
    leetcode_example_1: "[1,2,3]" => "[[1,2,3],[1,3,2],[2,1,3],[2,3,1],[3,1,2],[3,2,1]]";

    one_value_has_one_order: "[0]" => "[[0]]";
    two_values_go_both_ways: "[0,1]" => "[[0,1],[1,0]]";
    input_may_be_the_last_order: "[2,1]" => "[[1,2],[2,1]]";
    both_limits_are_values: "[10,-10]" => "[[10,-10],[-10,10]]";
    opposite_values_are_distinct: "[-1,1]" => "[[-1,1],[1,-1]]";
    zero_and_minus_one_are_no_markers:
        "[0,-1,5]" => "[[0,-1,5],[0,5,-1],[-1,0,5],[-1,5,0],[5,0,-1],[5,-1,0]]";
    digits_may_run_together:
        "[1,0,10]" => "[[1,0,10],[1,10,0],[0,1,10],[0,10,1],[10,1,0],[10,0,1]]";
}
