table! {
    leetcode_example_1: "[6,2,8,0,4,7,9,null,null,3,5], 2, 8" => "6";
    leetcode_example_2: "[6,2,8,0,4,7,9,null,null,3,5], 2, 4" => "2";
    leetcode_example_3: "[2,1], 2, 1" => "2";

    p_may_be_the_larger: "[1,null,2], 2, 1" => "1";
    targets_may_be_at_different_depths: "[6,2,8,0,4,7,9,null,null,3,5], 5, 0" => "2";
    search_turns_left_then_right: "[6,2,8,0,4,7,9,null,null,3,5], 3, 5" => "4";
    search_turns_right_twice: "[1,null,2,null,3,null,4], 3, 4" => "3";
    siblings_two_steps_to_the_right: "[3,1,8,null,null,5,10,4,6,9,11], 9, 11" => "10";
    only_child_does_not_stop_the_search: "[6,2,null,0], 2, 0" => "2";
    differences_overflow_when_multiplied:
        "[0,-1000000000,1000000000], -1000000000, 1000000000" => "0";

    last_two_of_the_longest_chain:
        (Nodes::chain(&(0..100_000).collect::<Vec<i32>>(), Side::Right), 99_999, 99_998) => "99998";
}
