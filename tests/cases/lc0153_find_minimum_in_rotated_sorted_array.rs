table! {
    leetcode_example_1: "[3,4,5,1,2]" => 1;
    leetcode_example_2: "[4,5,6,7,0,1,2]" => 0;
    leetcode_example_3: "[11,13,15,17]" => 11;

    one_value: "[1]" => 1;
    two_values_in_order: "[1,2]" => 1;
    two_values_rotated: "[2,1]" => 1;
    range_loses_its_drop_midway: "[3,4,1,2]" => 1;
    middle_may_be_the_minimum: "[3,1,2]" => 1;
    minimum_may_be_last: "[2,3,4,5,1]" => 1;
    range_turns_sorted_after_one_step: "[5,6,7,8,1,2,3,4]" => 1;
    highest_value_may_be_the_minimum: "[5000]" => 5000;
    drop_spans_both_limits: "[5000,-5000,0]" => -5000;

    full_size_drops_at_once: rotated::evens(5000, 1) => -5000;
    full_size_drops_at_the_end: rotated::evens(5000, 4999) => -5000;
}
