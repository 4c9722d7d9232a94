table! {
    leetcode_example_1: "[1,2,3]" => "[[],[1],[2],[1,2],[3],[1,3],[2,3],[1,2,3]]";
    leetcode_example_2: "[0]" => "[[],[0]]";

    each_value_is_used_once: "[0,1]" => "[[],[0],[1],[0,1]]";
    subset_may_skip_a_value: "[0,1,-1]" => "[[],[0],[1],[-1],[0,1],[0,-1],[1,-1],[0,1,-1]]";
    values_may_fall: "[5,2]" => "[[],[5],[2],[5,2]]";
    both_limits_are_values: "[-10,10]" => "[[],[-10],[10],[-10,10]]";
    equal_sums_are_different_subsets: "[3,1,2]" => "[[],[1],[2],[3],[1,2],[1,3],[2,3],[1,2,3]]";
    // Joined without a separator, [1,0] reads as [10].
    digits_do_not_run_together: "[1,0,10]" => "[[],[1],[0],[10],[1,0],[1,10],[0,10],[1,0,10]]";

    ten_values_give_1024: (-5..5).collect::<Vec<i32>>() => count_in_binary((-5..5).collect());
}
