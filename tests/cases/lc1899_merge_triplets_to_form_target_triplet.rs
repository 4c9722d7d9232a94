table! {
    leetcode_example_1: "[[2,5,3],[1,8,4],[1,7,5]], [2,7,5]" => true;
    leetcode_example_2: "[[3,4,5],[4,5,6]], [3,2,5]" => false;
    leetcode_example_3: "[[2,5,3],[2,3,4],[1,2,5],[5,2,3]], [5,5,5]" => true;

    target_may_need_no_merge: "[[1,1,1]], [1,1,1]" => true;
    no_triplet_is_safe: "[[2,1,1]], [1,1,1]" => false;
    oversized_triplet_is_left_out: "[[1,1,1],[1,1,2]], [1,1,1]" => true;
    matching_triplets_may_all_be_too_large: "[[1,1,2],[1,2,1]], [1,1,1]" => false;
    value_must_be_in_its_own_position: "[[1,1,2]], [1,2,2]" => false;
    each_position_may_need_its_own_triplet: "[[1000,1,1],[1,1000,1],[1,1,1000]], [1000,1000,1000]" => true;
    one_position_matched_three_times_is_not_enough: "[[2,1,1],[2,1,1],[2,1,1]], [2,2,2]" => false;
    smaller_first_value_does_not_make_it_safe: "[[2,1,2],[1,2,3]], [2,2,2]" => false;
}
