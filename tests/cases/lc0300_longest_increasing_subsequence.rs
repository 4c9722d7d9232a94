table! {
    leetcode_example_1: "[10,9,2,5,3,7,101,18]" => 4;
    leetcode_example_2: "[0,1,0,3,2,3]" => 4;
    leetcode_example_3: "[7,7,7,7,7,7,7]" => 1;

    one_value_is_a_subsequence: "[0]" => 1;
    equal_values_do_not_rise: "[0,0]" => 1;
    longest_may_end_early: "[0,1,0]" => 2;
    first_larger_value_may_be_a_trap: "[-1,1,0,1]" => 3;
    low_value_does_not_undo_a_longer_one: "[0,1,0,2]" => 3;
    later_start_may_overtake: "[5,6,7,1,2,3,4]" => 4;
    limits_and_minus_one_are_ordinary_values: "[-10000,-1,0,10000]" => 4;

    full_size_rising_keeps_all: (0..2500).collect::<Vec<i32>>() => 2500;
    value_before_may_be_far_back: [vec![1, 2], vec![0; 2497], vec![3]].concat() => 3;
    full_size_in_equal_pairs_keeps_half: (0..2500).map(|i| i / 2).collect::<Vec<i32>>() => 1250;
}
