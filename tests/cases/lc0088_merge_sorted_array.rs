table! {
    leetcode_example_1: "[1,2,3,0,0,0], 3, [2,5,6], 3" => "[1,2,2,3,5,6]";
    leetcode_example_2: "[1], 1, [], 0" => "[1]";
    leetcode_example_3: "[0], 0, [1], 1" => "[1]";

    smaller_value_goes_first: "[1,0], 1, [0], 1" => "[0,1]";
    real_zero_is_kept: "[0,0], 1, [1], 1" => "[0,1]";
    all_of_nums2_may_come_first: "[4,5,0,0,0], 2, [1,2,3], 3" => "[1,2,3,4,5]";
    negative_values_go_before_the_padding: "[-3,0,0], 1, [-2,-1], 2" => "[-3,-2,-1]";
    equal_values_are_all_kept: "[2,2,0,0], 2, [2,2], 2" => "[2,2,2,2]";
    both_limits_are_ordinary_values:
        "[-1000000000,1000000000,0,0], 2, [-1000000000,1000000000], 2"
        => "[-1000000000,-1000000000,1000000000,1000000000]";
}
