table! {
    leetcode_example_1: "[10,15,20]" => 15;
    leetcode_example_2: "[1,100,1,1,1,100,1,1,100,1]" => 6;

    top_is_past_the_last_step: "[1,1]" => 1;
    climb_may_start_on_step_one: "[1,0]" => 0;
    last_step_may_be_skipped: "[0,1]" => 0;
    cheap_first_step_may_be_a_detour: "[1,2,2]" => 2;
    two_steps_in_a_row_may_be_best: "[9,1,1,9]" => 2;
    two_steps_cannot_both_be_skipped: "[0,999,999,0]" => 999;

    full_staircase_of_free_steps: vec![0; 1000] => 0;
    full_staircase_gives_the_largest_answer: vec![999; 1000] => 499_500;
    every_other_step_is_free: [999, 0].repeat(500) => 0;
}
