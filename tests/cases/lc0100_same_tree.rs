table! {
    leetcode_example_1: "[1,2,3], [1,2,3]" => true;
    leetcode_example_2: "[1,2], [1,null,2]" => false;
    leetcode_example_3: "[1,2,1], [1,1,2]" => false;

    two_empty_trees_match: "[], []" => true;
    empty_differs_from_zero: "[], [0]" => false;
    extra_leaf_in_the_first: "[1,0], [1]" => false;
    one_matching_side_is_not_enough: "[1,2,3], [1,2,4]" => false;
    equal_inorder_is_not_enough: "[2,1], [1,null,2]" => false;
    equal_values_hide_no_shape: "[1,1], [1,null,1]" => false;
    digits_do_not_run_together: "[1,23], [12,3]" => false;
    large_values_match_by_value: "[10000,-10000], [10000,-10000]" => true;

    only_the_deepest_node_differs: (
        Nodes::chain(&[0; 100], Side::Zigzag),
        Nodes::chain(&[vec![0; 99], vec![1]].concat(), Side::Zigzag),
    ) => false;
}
