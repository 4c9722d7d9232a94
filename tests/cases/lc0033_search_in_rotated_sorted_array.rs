table! {
    leetcode_example_1: "[4,5,6,7,0,1,2], 0" => 4;
    leetcode_example_2: "[4,5,6,7,0,1,2], 3" => -1;
    leetcode_example_3: "[1], 0" => -1;

    only_value_is_the_target: "[1], 1" => 0;
    target_follows_the_drop: "[3,1], 1" => 1;
    target_is_the_left_end: "[1,3,5], 1" => 0;
    target_is_the_right_end: "[5,1,3], 3" => 2;
    larger_target_may_be_on_the_left: "[5,1,3], 5" => 0;
    target_is_in_the_unsorted_half: "[4,5,6,7,8,1,2,3], 8" => 4;
    minus_one_is_a_value: "[0,10000,-10000,-1], -1" => 3;

    // The values are the even numbers from -5000 to 4998.
    full_size_target_is_last: (rotated::evens(5000, 4999), -5000) => 4999;
    full_size_target_falls_in_a_gap: (rotated::evens(5000, 1234), 1) => -1;
}
