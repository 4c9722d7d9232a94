table! {
    leetcode_example_1: "[1,1,1], 2" => 2;
    leetcode_example_2: "[1,2,3], 3" => 2;

    first_value_alone_counts: "[1], 1" => 1;
    empty_subarray_does_not_count: "[1], 0" => 0;
    equal_prefix_sums_each_count: "[0,0], 0" => 3;
    dropping_a_negative_value_raises_the_sum: "[-1,1], 1" => 1;
    sum_may_pass_k_and_return: "[5,-2,-1], 2" => 1;
    one_start_may_have_several_ends: "[3,1,-1,0], 3" => 3;
    values_must_be_adjacent: "[1,5,1], 2" => 0;

    full_size_gives_the_largest_answer: (vec![0; 20_000], 0) => 200_010_000;
    largest_k_takes_half_of_the_array: (vec![1000; 20_000], 10_000_000) => 10_001;
    smallest_k_takes_half_of_the_array: (vec![-1000; 20_000], -10_000_000) => 10_001;
}
