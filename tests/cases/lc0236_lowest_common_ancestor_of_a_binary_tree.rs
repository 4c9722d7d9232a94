table! {
    leetcode_example_1: "[3,5,1,6,2,0,8,null,null,7,4], 5, 1" => "3";
    leetcode_example_2: "[3,5,1,6,2,0,8,null,null,7,4], 5, 4" => "5";

    values_are_in_no_order: "[1,2,null,3], 2, 3" => "2";
    node_is_its_own_ancestor: "[1,2], 1, 2" => "1";
    q_may_be_the_ancestor: "[1,null,2], 2, 1" => "1";
    siblings_meet_at_their_parent: "[1,2,3], 2, 3" => "1";
    answer_may_be_below_the_root: "[1,null,2,null,3], 2, 3" => "2";
    targets_may_be_at_different_depths: "[3,5,1,6,2,0,8,null,null,7,4], 4, 6" => "5";
    zero_may_be_the_answer: "[5,0,null,-1,1], -1, 1" => "0";
    both_limits_are_targets: "[0,1000000000,-1000000000], -1000000000, 1000000000" => "0";

    last_two_of_the_longest_chain:
        (Nodes::chain(&(0..100_000).collect::<Vec<i32>>(), Side::Zigzag), 99_999, 99_998) => "99998";
}
