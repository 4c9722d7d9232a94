table! {
    leetcode_example_1: "[3,2,1,5,6,4], 2" => 5;
    leetcode_example_2: "[3,2,3,1,2,4,5,5,6], 4" => 4;

    one_value_is_the_answer: "[0], 1" => 0;
    first_largest_is_the_maximum: "[0,1], 1" => 1;
    last_rank_is_the_minimum: "[4,-2,9], 3" => -2;
    repeats_each_take_a_rank: "[0,0], 2" => 0;
    second_largest_may_equal_the_largest: "[5,1,5], 2" => 5;
    heap_is_not_a_sorted_list: "[1,0,1], 2" => 1;
    all_negative_has_a_negative_answer: "[-7,-1,-3], 2" => -3;
    both_limits_are_ranked: "[10000,-10000,10000], 3" => -10_000;

    full_size_of_one_value: (vec![1; 100_000], 50_000) => 1;
    // Five copies each of -10,000 to 9,999, so the upper half starts at 0.
    full_size_is_already_sorted:
        ((0..100_000).map(|i| i / 5 - 10_000).collect::<Vec<i32>>(), 50_000) => 0;
}
