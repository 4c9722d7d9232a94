table! {
    leetcode_example_1: "5, [[0,1],[0,2],[0,3],[1,4]]" => true;
    leetcode_example_2: "5, [[0,1],[1,2],[2,3],[1,3],[1,4]]" => false;

    lone_node_is_a_tree: "1, []" => true;
    forest_is_not_a_tree: "2, []" => false;
    one_edge_is_not_a_cycle: "2, [[0,1]]" => true;
    edge_may_name_the_child_first: "2, [[1,0]]" => true;
    connected_is_not_enough: "3, [[0,1],[1,2],[0,2]]" => false;
    right_count_can_hide_a_cycle: "4, [[0,1],[0,2],[1,2]]" => false;
    every_node_having_an_edge_is_not_enough: "5, [[0,1],[2,3],[3,4],[2,4]]" => false;
    two_known_nodes_may_still_be_apart: "4, [[0,1],[2,3],[1,2]]" => true;

    longest_ring: (2000, graphs::ring(2000)) => false;
}
