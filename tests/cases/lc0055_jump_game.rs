table! {
    leetcode_example_1: "[2,3,1,1,4]" => true;
    leetcode_example_2: "[3,2,1,0,4]" => false;

    start_is_already_the_end: "[0]" => true;
    last_value_does_not_matter: "[1,0]" => true;
    jump_may_fall_short_of_its_length: "[100000,0]" => true;
    stuck_start_cannot_use_later_jumps: "[0,1,0]" => false;
    long_jump_outlasts_a_short_one: "[2,0,0]" => true;
    shorter_jump_may_lead_further: "[2,2,0,0]" => true;
    longest_jump_lands_among_zeros: "[2,5,0,0,0,0,4]" => true;
    second_zero_can_still_block: "[2,0,1,0,1]" => false;

    all_routes_end_on_one_zero: inputs::funnel(40, 40) => false;
    longest_walk_of_single_steps: vec![1; 10_000] => true;
    one_jump_clears_every_zero: [vec![9999], vec![0; 9999]].concat() => true;
    one_jump_falls_one_short: [vec![9998], vec![0; 9999]].concat() => false;
}
