table! {
    leetcode_example_1: "[1,2,3]" => 6;
    leetcode_example_2: "[-10,9,20,null,null,15,7]" => 42;

    path_is_never_empty: "[-1]" => -1;
    lowest_value_may_be_the_answer: "[-1000]" => -1000;
    all_negative_takes_the_best_node: "[-3,-2,-1]" => -1;
    negative_child_is_left_out: "[1,-1]" => 1;
    path_may_avoid_the_root: "[-1,1]" => 1;
    path_cannot_fork: "[1,1,null,1,1]" => 3;
    negative_node_may_be_worth_crossing: "[-1,5,5]" => 9;
    path_need_not_end_at_a_leaf: "[1,2,3,-5,-6,-7,-8]" => 6;
    dip_may_cost_more_than_it_reaches: "[4,-3,null,-2,null,9]" => 9;
    arm_pays_for_its_dip: "[6,-3,null,-2,null,9]" => 10;

    longest_chain_gives_the_largest_sum: Nodes::chain(&[1000; 30_000], Side::Zigzag) => 30_000_000;
}
