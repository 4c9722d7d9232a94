table! {
    leetcode_example_1: "[2,3,1,1,4]" => 2;
    leetcode_example_2: "[2,3,0,1,4]" => 2;

    start_is_already_the_end: "[0]" => 0;
    lone_value_is_not_a_jump: "[5]" => 0;
    exact_landing_needs_no_extra_jump: "[1,1]" => 1;
    jump_may_fall_short_of_its_length: "[1000,0]" => 1;
    further_reach_need_not_be_used: "[2,2,0]" => 1;
    longest_jump_may_land_on_a_zero: "[2,2,0,0]" => 2;
    largest_value_is_not_the_best_landing: "[3,3,0,2,0,0]" => 2;

    single_steps_give_the_largest_answer: vec![1; 10_000] => 9999;
    longest_jumps_throughout: vec![1000; 10_000] => 10;
    one_index_past_the_longest_jump: vec![1000; 1002] => 2;
}
