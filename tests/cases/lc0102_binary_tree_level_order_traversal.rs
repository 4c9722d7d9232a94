table! {
    leetcode_example_1: "[3,9,20,null,null,15,7]" => "[[3],[9,20],[15,7]]";
    leetcode_example_2: "[1]" => "[[1]]";
    empty_tree_has_no_level: "[]" => "[]";

    siblings_go_left_to_right: "[1,2,3]" => "[[1],[2,3]]";
    cousins_share_a_level_across_a_gap: "[1,2,3,4,null,null,5]" => "[[1],[2,3],[4,5]]";
    levels_need_not_double: "[1,2,null,3,4,null,5]" => "[[1],[2],[3,4],[5]]";
    order_is_by_place_and_not_value: "[5,9,1,7,8,3,2]" => "[[5],[9,1],[7,8,3,2]]";
    zeros_and_repeats_all_count: "[0,0,0,-1,null,-1]" => "[[0],[0,0],[-1,-1]]";

    longest_chain_has_a_level_for_each_node:
        Nodes::chain(&[7; 2000], Side::Zigzag) => grid::filled(2000, 1, 7);
}
