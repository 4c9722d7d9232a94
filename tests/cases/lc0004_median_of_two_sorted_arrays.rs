table! {
    leetcode_example_1: "[1,3], [2]" => "2.0";
    leetcode_example_2: "[1,2], [3,4]" => "2.5";

    second_array_may_be_empty: "[0], []" => "0.0";
    only_value_may_be_negative: "[], [-1]" => "-1.0";
    median_may_be_a_half: "[0], [1]" => "0.5";
    negative_half_is_not_rounded: "[-2], [-1]" => "-1.5";
    longer_array_weighs_more: "[1], [0,0]" => "0.0";
    repeats_all_count: "[1,1,1], [1,5,9]" => "1.0";
    both_middle_values_may_be_in_one_array: "[1,9], [4,6]" => "5.0";
    shorter_array_may_be_wholly_above: "[8,9], [1,2,3,4,5]" => "4.0";

    full_size_splits_between_the_limits: (vec![1_000_000; 1000], vec![-1_000_000; 1000]) => "0.0";
}
