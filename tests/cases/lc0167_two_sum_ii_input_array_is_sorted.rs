table! {
    leetcode_example_1: "[2,7,11,15], 9" => "[1,2]";
    leetcode_example_2: "[2,3,4], 6" => "[1,3]";
    leetcode_example_3: "[-1,0], -1" => "[1,2]";

    equal_values_may_pair: "[0,0], 0" => "[1,2]";
    only_one_end_moves_at_a_time: "[0,0,1], 0" => "[1,2]";
    one_value_is_not_used_twice: "[1,3,4,5,9], 8" => "[2,4]";
    repeats_still_count_as_positions: "[1,1,1,4,6], 10" => "[4,5]";
    pair_may_be_negative: "[-9,-5,-3,2], -8" => "[2,3]";
    both_limits_may_pair: "[-1000,3,1000], 0" => "[1,3]";

    full_size_ends_with_the_pair: ([vec![-1000; 29_998], vec![1, 999]].concat(), 1000)
        => "[29999,30000]";
}
