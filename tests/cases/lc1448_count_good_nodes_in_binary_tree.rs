table! {
    leetcode_example_1: "[3,1,4,3,null,1,5]" => 4;
    leetcode_example_2: "[3,3,null,4,2]" => 3;

    negative_root_is_good: "[-1]" => 1;
    lowest_value_may_be_good: "[-10000,-10000,10000]" => 3;
    equal_ancestor_does_not_spoil: "[1,1]" => 2;
    grandparent_may_spoil_a_node: "[2,0,null,1]" => 1;
    sibling_does_not_spoil: "[0,2,1]" => 3;
    good_node_may_lie_below_a_bad_one: "[2,1,null,3]" => 2;
    maximum_of_zero_still_counts: "[0,-2,null,-1]" => 1;
    root_is_not_the_only_bar: "[1,5,null,3]" => 2;

    every_node_of_the_longest_chain_is_good: Nodes::chain(&vec![-7; 100_000], Side::Zigzag) => 100_000;
}
