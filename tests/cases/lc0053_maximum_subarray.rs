table! {
    leetcode_example_1: "[-2,1,-3,4,-1,2,1,-5,4]" => 6;
    leetcode_example_2: "[1]" => 1;
    leetcode_example_3: "[5,4,-1,7,8]" => 23;

    one_negative_must_be_taken: "[-1]" => -1;
    all_negative_takes_the_least_bad: "[-3,-2,-5]" => -2;
    best_may_end_early: "[0,-1]" => 0;
    negative_prefix_is_dropped: "[-1,1]" => 1;
    small_dip_is_worth_crossing: "[2,-1,2]" => 3;
    deep_dip_is_not: "[2,-3,2]" => 2;
    best_need_not_hold_the_largest_value: "[5,-9,3,3]" => 6;
    ends_do_not_join_up: "[4,-9,4]" => 4;
    lowest_value_alone: "[-10000]" => -10_000;

    full_size_gives_the_largest_sum: vec![10_000; 100_000] => 1_000_000_000;
}
