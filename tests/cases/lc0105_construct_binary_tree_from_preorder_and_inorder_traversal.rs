table! {
    leetcode_example_1: "[3,9,20,15,7], [9,3,15,20,7]" => "[3,9,20,null,null,15,7]";
    leetcode_example_2: "[-1], [-1]" => "[-1]";

    only_child_on_the_left: "[1,2], [2,1]" => "[1,2]";
    only_child_on_the_right: "[1,2], [1,2]" => "[1,null,2]";
    root_has_both_children: "[1,2,3], [2,1,3]" => "[1,2,3]";
    right_subtree_does_not_start_at_zero: "[1,2,3], [1,2,3]" => "[1,null,2,null,3]";
    path_may_zigzag: "[1,2,3,4], [2,4,3,1]" => "[1,2,null,null,3,4]";
    right_root_comes_after_the_whole_left_subtree: "[1,2,4,5,3], [4,2,5,1,3]" => "[1,2,3,4,5]";
    zero_and_both_limits_are_values: "[0,3000,-3000], [3000,0,-3000]" => "[0,3000,-3000]";

    opposite_orders_make_a_left_chain:
        ((1..=3000).collect::<Vec<i32>>(), (1..=3000).rev().collect::<Vec<i32>>())
        => Nodes::chain(&(1..=3000).collect::<Vec<i32>>(), Side::Left);
    equal_orders_make_a_right_chain:
        ((1..=3000).collect::<Vec<i32>>(), (1..=3000).collect::<Vec<i32>>())
        => Nodes::chain(&(1..=3000).collect::<Vec<i32>>(), Side::Right);
}
