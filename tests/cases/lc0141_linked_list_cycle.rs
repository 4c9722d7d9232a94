table! {
    leetcode_example_1: "head = [3,2,0,-4], pos = 1" => true;
    leetcode_example_2: "head = [1,2], pos = 0" => true;
    one_node_that_ends: "head = [1], pos = -1" => false;

    empty_list_has_no_cycle: "head = [], pos = -1" => false;
    node_may_point_to_itself: "head = [1], pos = 0" => true;
    two_nodes_in_a_line: "head = [1,2], pos = -1" => false;
    equal_values_are_not_a_cycle: "head = [1,1], pos = -1" => false;
    repeating_values_are_not_a_cycle: "head = [1,2,1,2,1,2,1], pos = -1" => false;
    cycle_need_not_return_to_the_head: "head = [1,2,3,4,5], pos = 4" => true;
    no_value_is_free_to_mark_a_visit: "head = [0,-1,100000,-100000,0], pos = -1" => false;

    longest_line_outlasts_a_step_cap: (vec![7; 10_000], -1) => false;
    longest_way_into_the_smallest_cycle: ((0..10_000).collect::<Vec<i32>>(), 9999) => true;
    largest_cycle: ((0..10_000).collect::<Vec<i32>>(), 0) => true;
}
