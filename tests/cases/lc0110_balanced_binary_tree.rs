table! {
    leetcode_example_1: "[3,9,20,null,null,15,7]" => true;
    leetcode_example_2: "[1,2,2,3,3,null,null,4,4]" => false;

    empty_tree_is_balanced: "[]" => true;
    difference_of_one_is_allowed: "[1,2]" => true;
    missing_child_has_height_zero: "[1,null,2,null,3]" => false;
    failure_below_reaches_the_root: "[1,2,null,3,null,4]" => false;
    balanced_root_is_not_enough: "[1,2,3,4,null,5,null,6]" => false;
    two_failures_do_not_cancel: "[1,2,2,3,null,null,3,4,null,null,4]" => false;
    shortest_path_may_be_two_shorter: "[1,2,3,4,5,6,null,7]" => true;
    height_counts_and_not_size: "[1,2,3,4,5,6,null,7,8,9,10]" => true;

    largest_complete_tree: Nodes::complete(&[0; 5000]) => true;
    longest_chain: Nodes::chain(&[-1; 5000], Side::Zigzag) => false;
}
