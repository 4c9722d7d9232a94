table! {
    leetcode_example_1: "[2,7,11,15], 9" => "[0,1]";
    leetcode_example_2: "[3,2,4], 6" => "[1,2]";
    leetcode_example_3: "[3,3], 6" => "[0,1]";

    one_value_is_not_used_twice: "[0,0], 0" => "[0,1]";
    indices_are_those_of_the_given_order: "[0,1,0], 0" => "[0,2]";
    value_above_the_target_can_be_in_the_pair: "[0,-1], -1" => "[0,1]";
    negative_partner_comes_last: "[1,2,3,-5], -4" => "[0,3]";
    values_outside_the_pair_may_repeat: "[5,5,1,5,2], 3" => "[2,4]";
    needed_partner_may_be_beyond_the_limits: "[-1000000000,1000000000,0], 1000000000" => "[1,2]";
    opposite_limits_cancel: "[1000000000,7,-1000000000], 0" => "[0,2]";

    pair_may_be_the_last_two: ((0..10_000).collect::<Vec<i32>>(), 19_997) => vec![9998, 9999];
    pair_may_be_the_two_ends: ([vec![4], vec![1; 9998], vec![7]].concat(), 11) => vec![0, 9999];
}
