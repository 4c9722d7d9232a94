table! {
    leetcode_example_1: "[2,3,6,7], 7" => "[[2,2,3],[7]]";
    leetcode_example_2: "[2,3,5], 8" => "[[2,2,2,2],[2,3,3],[3,5]]";
    leetcode_example_3: "[2], 1" => "[]";

    value_may_repeat: "[2], 4" => "[[2,2]]";
    order_does_not_make_a_new_combination: "[2,3], 5" => "[[2,3]]";
    large_value_may_come_first: "[3,2], 2" => "[[2]]";
    largest_value_need_not_be_used: "[5,3], 9" => "[[3,3,3]]";
    same_values_in_other_amounts_differ: "[2,4], 10" => "[[2,2,2,2,2],[2,2,2,4],[2,4,4]]";
    both_limits_reach_the_largest_target: "[40,2], 40" => vec![vec![40], vec![2; 20]];

    even_values_never_make_an_odd_target:
        ((1..=20).map(|half| 2 * half).collect::<Vec<i32>>(), 39) => "[]";
}
