table! {
    leetcode_example_1: "[1,2,3,null,5,null,4]" => "[1,3,4]";
    leetcode_example_2: "[1,2,3,4,null,null,null,5]" => "[1,3,4,5]";

    empty_tree_shows_nothing: "[]" => "[]";
    right_child_hides_the_left: "[1,2,3]" => "[1,3]";
    lone_left_child_is_seen: "[1,2]" => "[1,2]";
    left_subtree_shows_below_the_right: "[1,2,3,4]" => "[1,3,4]";
    left_child_may_hide_a_right_child: "[1,2,3,null,4,5]" => "[1,3,5]";
    position_decides_and_not_value: "[0,100,-100,7,null,0]" => "[0,-100,0]";
    // Node 6 is two steps right of the root's column, and node 8 is two steps left of it.
    order_in_the_level_decides: "[1,2,3,null,4,5,null,null,9,7,null,null,6,8]" => "[1,3,5,7,8]";

    longest_chain_is_seen_whole: Nodes::chain(&[-1; 100], Side::Left) => vec![-1; 100];
}
