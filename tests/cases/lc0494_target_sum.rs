table! {
    leetcode_example_1: "[1,1,1,1,1], 3" => 5;
    leetcode_example_2: "[1], 1" => 1;

    zero_has_two_signs: "[0], 0" => 2;
    each_zero_doubles_the_count: "[0,0,1], 1" => 4;
    zero_reaches_nothing_else: "[0], 4" => 0;
    odd_gap_cannot_be_closed: "[1], 0" => 0;
    odd_gap_may_be_negative: "[0], -1" => 0;
    number_is_used_once: "[1,1], 2" => 1;
    first_number_may_take_a_minus: "[1,2], 1" => 1;
    target_may_be_minus_the_total: "[400,600], -1000" => 1;
    target_below_minus_the_total: "[0], -2" => 0;
    target_far_below_minus_the_total: "[100,100], -400" => 0;
    target_below_does_not_wrap_round: "[1], -7" => 0;

    full_size_gives_the_largest_answer: (vec![0; 20], 0) => 1 << 20;
    // Choose the 10 of 20 that take a plus.
    full_size_of_equal_numbers: (vec![50; 20], 0) => 184_756;
}
