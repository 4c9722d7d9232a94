table! {
    leetcode_example_1: "[2,3,-2,4]" => 6;
    leetcode_example_2: "[-2,0,-1]" => 0;

    lone_negative_must_be_taken: "[-1]" => -1;
    stretch_restarts_after_a_zero: "[0,1]" => 1;
    negative_product_is_kept_for_later: "[-1,1,-2]" => 2;
    negatives_pair_across_a_positive: "[-1,2,-3]" => 6;
    two_negatives_pair_only_once: "[-1,-2,-1]" => 2;
    odd_negatives_may_drop_the_first: "[2,-5,-2,-4,3]" => 24;
    odd_negatives_may_drop_the_last: "[3,-4,-2,-5,2]" => 24;
    zero_wipes_out_the_lowest_too: "[-3,0,-2,1]" => 1;
    answer_may_be_near_the_limit: "[10,10,10,10,10,10,10,3,7,10]" => 2_100_000_000;
    lowest_product_may_be_the_least_i32: "[-2,8,8,8,8,8,8,8,8,8,8]" => 1 << 30;

    full_size_of_minus_ones: vec![-1; 20_000] => 1;
}
