table! {
    leetcode_example_1: "[4,2,7,1,3,6,9]" => "[4,7,2,9,6,3,1]";
    leetcode_example_2: "[2,1,3]" => "[2,3,1]";
    empty_tree_stays_empty: "[]" => "[]";

    leaf_is_its_own_mirror: "[0]" => "[0]";
    left_child_moves_right: "[1,2]" => "[1,null,2]";
    right_child_moves_left: "[1,null,2]" => "[1,2]";
    grandchild_changes_sides_too: "[1,2,null,3]" => "[1,null,2,null,3]";
    subtrees_move_with_their_roots: "[1,2,3,4,5]" => "[1,3,2,null,null,5,4]";
    equal_values_still_change_shape: "[0,0,0,0]" => "[0,0,0,null,null,null,0]";
    symmetric_tree_looks_the_same: "[1,2,2,3,4,4,3]" => "[1,2,2,3,4,4,3]";

    longest_chain_leans_the_other_way:
        Nodes::chain(&[5; 100], Side::Left) => Nodes::chain(&[5; 100], Side::Right);
}
