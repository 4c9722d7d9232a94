table! {
    leetcode_example_1: "[3,4,5,1,2], [4,1,2]" => true;
    leetcode_example_2: "[3,4,5,1,2,null,null,null,null,0], [4,1,2]" => false;

    tree_is_its_own_subtree: "[0], [0]" => true;
    match_may_lie_under_a_false_start: "[1,1], [1]" => true;
    match_must_reach_the_leaves: "[1,2], [1]" => false;
    match_cannot_skip_a_level: "[1,2,null,3], [1,3]" => false;
    value_is_not_its_last_digit: "[12], [2]" => false;
    digits_do_not_run_together: "[1,23], [12,3]" => false;
    sign_is_part_of_the_value: "[-2], [2]" => false;
    only_child_must_be_on_the_same_side: "[1,1], [1,null,1]" => false;
    equal_inorder_is_not_enough: "[3,2,null,1], [3,1,null,null,2]" => false;
    pieces_found_apart_are_no_match: "[0,1,2,3,4,5,6,7,8], [0,3,2,7,8,5,6]" => false;
    right_side_cannot_skip_a_level:
        "[1,2,3,4,5,6,7,null,null,null,null,8,9,10,11], [1,2,3,4,5,6,11,null,null,null,null,8,9]"
        => false;

    every_start_fails_at_its_last_node: (
        Nodes::chain(&[1; 2000], Side::Left),
        Nodes::chain(&[vec![1; 999], vec![2]].concat(), Side::Left),
    ) => false;
    match_comes_after_a_thousand_false_starts:
        (Nodes::chain(&[1; 2000], Side::Right), Nodes::chain(&[1; 1000], Side::Right)) => true;
}
