table! {
    leetcode_example_1: "[3,0,1]" => 2;
    leetcode_example_2: "[0,1]" => 2;
    leetcode_example_3: "[9,6,4,2,3,5,7,0,1]" => 8;

    n_itself_may_be_missing: "[0]" => 1;
    zero_may_be_missing: "[1]" => 0;
    zero_is_present_like_any_other: "[2,0]" => 1;
    first_misplaced_value_is_not_the_gap: "[1,0,3]" => 2;
    falling_order_without_zero: "[4,3,2,1]" => 0;

    full_size_without_zero: (1..=10_000).collect::<Vec<i32>>() => 0;
    full_size_without_n: (0..10_000).collect::<Vec<i32>>() => 10_000;
    // The sum of 0 to 9997 is odd and above 2²⁴, so an f32 cannot hold it.
    large_sum_must_be_exact: (0..=9997).filter(|&v| v != 4999).collect::<Vec<i32>>() => 4999;
}
