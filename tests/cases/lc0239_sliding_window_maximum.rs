table! {
    leetcode_example_1: "[1,3,-1,-3,5,3,6,7], 3" => "[3,3,5,5,6,7]";
    leetcode_example_2: "[1], 1" => "[1]";

    old_maximum_leaves: "[1,0], 1" => "[1,0]";
    new_maximum_beats_several: "[1,0,2], 3" => "[2]";
    second_copy_outlives_the_first: "[1,1,0], 2" => "[1,1]";
    maximum_may_be_negative: "[-4,-2,-7,-9], 2" => "[-2,-2,-7]";
    second_largest_takes_over: "[9,2,5,1,0], 3" => "[9,5,5]";
    decreasing_values_expire_in_turn: "[5,4,3,2,1], 3" => "[5,4,3]";
    both_limits_are_ordinary_values: "[-10000,-10000,10000], 2" => "[-10000,10000]";

    // The values never increase, so each window's maximum is its first value.
    full_size_loses_a_maximum_at_every_step: (inputs::staircase(100_000), 50_000)
        => inputs::staircase(50_001);
}
