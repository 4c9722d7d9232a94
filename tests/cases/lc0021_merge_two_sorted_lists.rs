table! {
    leetcode_example_1: "[1,2,4], [1,3,4]" => "[1,1,2,3,4,4]";
    both_lists_are_empty: "[], []" => "[]";
    one_list_is_empty: "[], [0]" => "[0]";

    other_list_is_empty: "[0], []" => "[0]";
    second_list_supplies_the_head: "[2], [1]" => "[1,2]";
    equal_heads_both_stay: "[1], [1]" => "[1,1]";
    remainder_may_be_long: "[1], [2,3,4]" => "[1,2,3,4]";
    lists_do_not_take_turns: "[1,2,3,9], [4,5]" => "[1,2,3,4,5,9]";
    both_limits_are_values: "[-100,0,100], [-100,100]" => "[-100,-100,0,100,100]";

    full_size_interleaves:
        ((0..100).step_by(2).collect::<Vec<i32>>(), (1..100).step_by(2).collect::<Vec<i32>>())
        => (0..100).collect::<Vec<i32>>();
}
