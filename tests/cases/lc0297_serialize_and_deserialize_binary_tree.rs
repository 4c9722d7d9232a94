table! {
    leetcode_example_1: "[1,2,3,null,null,4,5]" => "[1,2,3,null,null,4,5]";
    empty_tree_comes_back_empty: "[]" => "[]";

    zero_is_a_value: "[0]" => "[0]";
    minus_one_is_a_value: "[-1]" => "[-1]";
    value_may_have_two_digits: "[10]" => "[10]";
    values_are_not_in_search_order: "[1,2]" => "[1,2]";
    only_child_stays_on_the_right: "[1,null,2]" => "[1,null,2]";
    equal_values_defeat_two_traversals: "[1,1,1,null,1,1]" => "[1,1,1,null,1,1]";
    both_limits_keep_their_signs: "[-1000,1000,-1000,null,0]" => "[-1000,1000,-1000,null,0]";
    gap_has_no_children: "[1,null,2,3,null,null,4,5,6]" => "[1,null,2,3,null,null,4,5,6]";

    longest_chain_must_not_be_padded:
        Nodes::chain(&[7; 10_000], Side::Zigzag) => Nodes::chain(&[7; 10_000], Side::Zigzag);
}
