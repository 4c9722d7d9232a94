table! {
    leetcode_example_1: "[1,2,3,4]" => "[24,12,8,6]";
    leetcode_example_2: "[-1,1,0,-3,3]" => "[0,0,9,0,0]";

    two_values_swap: "[2,3]" => "[3,2]";
    zero_is_left_out_of_its_own_product: "[0,1]" => "[1,0]";
    two_zeros_clear_everything: "[0,0]" => "[0,0]";
    two_zeros_clear_the_other_values_too: "[0,4,0]" => "[0,0,0]";
    only_one_copy_is_left_out: "[2,2,3]" => "[6,6,4]";
    signs_follow_the_other_values: "[-2,-3,5]" => "[-15,-10,6]";
    // (-2)³¹ is the least i32.
    answer_may_be_the_least_integer: [vec![1], vec![-2; 31]].concat()
        => [vec![i32::MIN], vec![1 << 30; 31]].concat();
    // 3¹⁸ has more digits than an f32 keeps.
    large_odd_answer_is_exact: vec![3; 19] => vec![387_420_489; 19];

    full_size_of_minus_ones: vec![-1; 100_000] => vec![-1; 100_000];
}
