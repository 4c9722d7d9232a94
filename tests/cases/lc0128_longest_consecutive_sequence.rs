table! {
    leetcode_example_1: "[100,4,200,1,3,2]" => 4;
    leetcode_example_2: "[0,3,7,2,5,8,4,6,0,1]" => 9;
    leetcode_example_3: "[1,0,1,2]" => 3;

    empty_list_has_no_run: "[]" => 0;
    only_run_is_also_the_last: "[0,1]" => 2;
    equal_values_count_once: "[7,7,7]" => 1;
    repeat_inside_a_run_is_harmless: "[-1,0,0,1]" => 3;
    run_may_cross_zero: "[1,-2,0,-1]" => 4;
    gap_of_one_splits_a_run: "[1,2,4,5,6]" => 3;
    late_value_joins_two_runs: "[1,2,4,5,3]" => 5;
    runs_may_touch_both_limits: "[1000000000,-1000000000,999999999]" => 2;

    full_size_is_one_run: (0..100_000).rev().collect::<Vec<i32>>() => 100_000;
    full_size_repeats_both_ends_of_a_run:
        [vec![0; 25_000], (0..50_000).collect(), vec![49_999; 25_000]].concat() => 50_000;
}
