table! {
    leetcode_example_1: "[2,2,1]" => 1;
    leetcode_example_2: "[4,1,2,1,2]" => 4;

    lone_value_is_the_answer: "[1]" => 1;
    single_may_be_zero: "[0]" => 0;
    zero_may_be_a_pair: "[0,5,0]" => 5;
    single_may_be_negative: "[3,-1,3]" => -1;
    opposite_values_are_not_a_pair: "[7,-7,7]" => -7;
    single_may_sort_between_pairs: "[9,1,4,1,9]" => 4;
    single_may_share_all_its_bits_with_pairs: "[1,2,3,1,2]" => 3;
    both_limits_occur: "[30000,-30000,30000]" => -30_000;
}
