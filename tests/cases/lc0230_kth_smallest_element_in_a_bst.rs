table! {
    leetcode_example_1: "[3,1,4,null,2], 1" => 1;
    leetcode_example_2: "[5,3,6,2,4,null,null,1], 3" => 3;

    only_node_owes_nothing_to_an_earlier_case: "[2], 1" => 2;
    smallest_is_not_the_root: "[2,1], 1" => 1;
    left_subtree_counts_towards_k: "[2,1], 2" => 2;
    zero_may_be_the_answer: "[1,0], 1" => 0;
    values_need_not_start_at_one: "[4,2,5,null,3], 1" => 2;
    values_need_not_be_consecutive: "[3,2,8], 3" => 8;
    successor_is_deep_in_the_right_subtree: "[10,5,90,null,null,70,null,30], 3" => 30;

    largest_of_the_longest_left_chain:
        (Nodes::chain(&(1..=10_000).rev().collect::<Vec<i32>>(), Side::Left), 10_000) => 10_000;
}
