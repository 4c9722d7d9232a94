table! {
    leetcode_example_1: "[1,2,3,4,5]" => 3;
    leetcode_example_2: "[1,2]" => 1;

    one_node_has_no_edge: "[1]" => 0;
    path_joins_both_sides: "[1,2,3]" => 2;
    path_may_end_at_the_root: "[1,null,2,3]" => 2;
    path_cannot_fork: "[1,2,null,3,4]" => 2;
    path_may_avoid_the_root: "[1,2,null,3,4,5,null,null,6]" => 4;
    path_may_avoid_a_root_with_two_children: "[1,2,3,null,null,4,5,6,null,null,7,8,null,null,9]" => 6;
    values_do_not_matter: "[0,-100,-100,0,0,100]" => 4;

    longest_chain_is_one_path: Nodes::chain(&[0; 10_000], Side::Zigzag) => 9999;
}
