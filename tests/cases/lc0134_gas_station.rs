table! {
    leetcode_example_1: "[1,2,3,4,5], [3,4,5,1,2]" => 3;
    leetcode_example_2: "[2,3,4], [3,4,3]" => -1;

    arriving_empty_is_enough: "[0], [0]" => 0;
    lone_station_falls_short: "[0], [1]" => -1;
    start_may_be_the_first_station: "[1,0], [0,1]" => 0;
    start_may_be_the_last_station: "[0,1], [1,0]" => 1;
    reaching_the_end_is_not_a_circuit: "[0,1], [2,0]" => -1;
    first_gain_is_not_the_start: "[1,0,1], [0,2,0]" => 2;
    largest_gain_is_not_the_start: "[2,2,0,3,0], [0,0,3,0,4]" => 0;
    start_may_gain_nothing_at_the_next_station: "[0,1,5], [1,0,5]" => 1;

    every_early_start_fails_at_the_end:
        inputs::with_gains(&[vec![0; 99_998], vec![-1, 1]].concat()) => 99_999;
}
