table! {
    leetcode_example_1: "7, [2,3,1,2,4,3]" => 2;
    leetcode_example_2: "4, [1,4,4]" => 1;
    leetcode_example_3: "11, [1,1,1,1,1,1,1,1]" => 0;

    whole_array_may_be_needed: "1, [1]" => 1;
    sum_may_pass_the_target: "1, [2]" => 1;
    one_short_of_the_target_is_no_answer: "4, [1,2]" => 0;
    large_value_replaces_the_window: "2, [1,2]" => 1;
    largest_values_may_be_apart: "10, [5,1,1,5]" => 4;
    best_window_may_avoid_the_largest_value: "8, [6,1,1,4,4]" => 2;

    full_size_needs_half_of_the_array: (50_000, vec![1; 100_000]) => 50_000;
    largest_target_needs_every_value: (BILLION, vec![10_000; 100_000]) => 100_000;
}
