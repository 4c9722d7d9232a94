table! {
    leetcode_example_1: "[2,1,3]" => true;
    leetcode_example_2: "[5,1,4,null,null,3,6]" => false;

    grandchild_must_obey_the_root: "[2,1,null,null,3]" => false;
    right_subtree_has_a_floor: "[5,4,6,null,null,3,7]" => false;
    bound_reaches_past_the_grandparent: "[5,1,null,null,2,null,6]" => false;
    left_child_may_not_equal_its_parent: "[1,1]" => false;
    right_child_may_not_equal_its_parent: "[1,null,1]" => false;
    zero_is_a_bound: "[0,1]" => false;
    largest_integer_is_a_value: "[2147483647]" => true;
    both_limits_fit_in_one_tree: "[0,-2147483648,2147483647]" => true;
    nothing_lies_below_the_smallest_integer: "[-2147483648,-2147483648]" => false;
    nothing_lies_above_the_largest_integer: "[2147483647,null,2147483647]" => false;
    neighbours_too_close_for_a_float: "[2147483646,2147483645,2147483647]" => true;

    only_the_last_of_the_longest_chain_is_wrong:
        Nodes::chain(&(1..10_000).chain([0]).collect::<Vec<i32>>(), Side::Right) => false;
}
