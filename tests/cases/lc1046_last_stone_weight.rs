table! {
    leetcode_example_1: "[2,7,4,1,8,1]" => 1;
    leetcode_example_2: "[1]" => 1;

    equal_stones_leave_nothing: "[1,1]" => 0;
    two_stones_leave_their_difference: "[1,1000]" => 999;
    remainder_may_be_lighter_than_the_rest: "[2,2,3]" => 1;
    remainder_may_stay_the_heaviest: "[10,1,2,3]" => 4;
    third_equal_stone_survives: "[1000,1000,1000]" => 1000;
    heaviest_first_is_not_the_best_split: "[3,3,2,2,2]" => 2;

    full_size_cancels_in_pairs: vec![1000; 30] => 0;
    full_size_wears_one_stone_down: [vec![1; 29], vec![1000]].concat() => 971;
}
