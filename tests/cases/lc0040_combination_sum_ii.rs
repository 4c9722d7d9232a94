table! {
    leetcode_example_1: "[10,1,2,7,6,1,5], 8" => "[[1,1,6],[1,2,5],[1,7],[2,6]]";
    leetcode_example_2: "[2,5,2,1,2], 5" => "[[1,2,2],[5]]";

    equal_values_give_one_answer: "[1,1], 1" => "[[1]]";
    both_copies_may_be_used: "[1,1], 2" => "[[1,1]]";
    one_copy_is_used_once: "[1], 2" => "[]";
    equal_values_may_stand_apart: "[1,2,1], 3" => "[[1,2]]";
    large_value_may_come_first: "[50,30], 30" => "[[30]]";
    repeats_are_skipped_in_deeper_calls_too: "[1,2,2,2], 3" => "[[1,2]]";
    same_values_in_other_amounts_differ: "[1,1,1,1,2,2], 6" => "[[1,1,1,1,2],[1,1,2,2]]";

    hundred_ones_give_one_answer: (vec![1; 100], 30) => vec![vec![1; 30]];
}
