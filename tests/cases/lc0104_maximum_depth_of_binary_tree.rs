table! {
    leetcode_example_1: "[3,9,20,null,null,15,7]" => 3;
    leetcode_example_2: "[1,null,2]" => 2;

    empty_tree_has_depth_zero: "[]" => 0;
    root_alone_has_depth_one: "[0]" => 1;
    siblings_share_a_level: "[1,2,3]" => 2;
    deeper_side_may_be_the_right: "[1,2,3,null,null,null,4]" => 3;
    deepest_leaf_may_be_on_neither_edge: "[1,2,3,4,5,null,null,null,null,6]" => 4;
    bushy_side_need_not_be_deeper: "[1,2,3,4,5,6,null,null,null,null,null,7]" => 4;

    longest_chain: Nodes::chain(&[0; 10_000], Side::Zigzag) => 10_000;
    // 13 levels hold 8191 nodes.
    largest_complete_tree: Nodes::complete(&[0; 10_000]) => 14;
}
