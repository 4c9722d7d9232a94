table! {
    leetcode_example_1: "[[1,4,5],[1,3,4],[2,6]]" => "[1,1,2,3,4,4,5,6]";
    there_are_no_lists: "[]" => "[]";
    only_list_is_empty: "[[]]" => "[]";

    one_list_is_the_answer: "[[-1,0,0]]" => "[-1,0,0]";
    equal_heads_both_stay: "[[1],[1]]" => "[1,1]";
    later_list_supplies_the_head: "[[2],[1]]" => "[1,2]";
    third_list_has_no_partner: "[[],[],[1]]" => "[1]";
    tie_may_appear_after_the_heads: "[[1,5],[2,5],[3,5]]" => "[1,2,3,5,5,5]";
    one_list_may_win_many_times: "[[7],[1,2,3],[],[4,9]]" => "[1,2,3,4,7,9]";
    odd_list_appears_in_the_second_round: "[[6],[5],[4],[3],[2],[1]]" => "[1,2,3,4,5,6]";
    both_limits_are_values: "[[10000],[-10000,10000]]" => "[-10000,10000,10000]";

    most_lists_in_falling_order: (0..10_000).rev().map(|val| vec![val]).collect::<Grid>()
        => (0..10_000).collect::<Vec<i32>>();
}
