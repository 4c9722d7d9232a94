table! {
    leetcode_example_1:
        "[[7,null],[13,0],[11,4],[10,2],[1,0]]" => "[[7,null],[13,0],[11,4],[10,2],[1,0]]";
    leetcode_example_3: "[[3,null],[3,0],[3,null]]" => "[[3,null],[3,0],[3,null]]";

    empty_list_has_an_empty_copy: "[]" => "[]";
    lone_node_is_copied_too: "[[0,null]]" => "[[0,null]]";
    node_may_point_to_itself: "[[1,0]]" => "[[1,0]]";
    random_may_point_ahead: "[[1,1],[2,null]]" => "[[1,1],[2,null]]";
    equal_values_are_different_nodes: "[[1,null],[1,0]]" => "[[1,null],[1,0]]";
    random_pointers_may_form_a_cycle: "[[-10000,1],[10000,0]]" => "[[-10000,1],[10000,0]]";
    many_nodes_may_share_a_target: "[[4,1],[5,1],[6,1]]" => "[[4,1],[5,1],[6,1]]";
    last_node_may_point_back: "[[4,null],[5,null],[6,0]]" => "[[4,null],[5,null],[6,0]]";
}
