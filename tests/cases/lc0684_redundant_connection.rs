table! {
    leetcode_example_1: "[[1,2],[1,3],[2,3]]" => "[2,3]";
    leetcode_example_2: "[[1,2],[2,3],[3,4],[1,4],[1,5]]" => "[1,4]";

    last_in_the_list_is_not_the_highest: "[[2,3],[1,3],[1,2]]" => "[1,2]";
    one_group_may_have_two_parents: "[[1,2],[2,3],[1,3]]" => "[1,3]";
    known_ends_may_be_in_different_groups: "[[1,2],[3,4],[1,3],[1,4]]" => "[1,4]";
    later_edge_off_the_cycle_must_stay: "[[1,2],[1,3],[2,3],[3,4]]" => "[2,3]";
    cycle_need_not_touch_node_one: "[[2,3],[3,4],[2,4],[1,2]]" => "[2,4]";
    last_edge_with_two_known_ends_may_be_a_bridge: "[[1,2],[1,3],[2,3],[4,5],[3,4]]" => "[2,3]";
    second_parent_is_no_sign: "[[1,4],[2,4],[3,4],[1,2]]" => "[1,2]";

    longest_ring_closes_at_the_end: inputs::written(graphs::ring(1000)) => "[1,1000]";
}
