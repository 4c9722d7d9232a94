table! {
    leetcode_example_1: "[1,1,1,2,2,3], 2" => "[1,2]";
    leetcode_example_2: "[1], 1" => "[1]";
    leetcode_example_3: "[1,2,1,2,1,2,3,1,3,2], 2" => "[1,2]";

    most_frequent_is_not_the_largest: "[0,0,1], 1" => "[0]";
    most_frequent_may_come_last: "[5,9,9], 1" => "[9]";
    k_is_how_many_not_how_often: "[0,1], 2" => "[0,1]";
    one_value_may_fill_the_list: "[0,0,0], 1" => "[0]";
    ties_outside_the_answer_are_harmless: "[4,-1,7,-1,2], 1" => "[-1]";
    copies_need_not_touch: "[3,8,8,3,6,3], 1" => "[3]";
    both_limits_are_counted: "[10000,-10000,0,-10000,10000], 2" => "[-10000,10000]";

    full_size_count_outgrows_16_bits: ([vec![1; 34_000], vec![2; 66_000]].concat(), 1) => vec![2];
}
