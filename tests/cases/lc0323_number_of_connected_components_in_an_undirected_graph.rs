table! {
    leetcode_example_1: "5, [[0,1],[1,2],[3,4]]" => 2;
    leetcode_example_2: "5, [[0,1],[1,2],[2,3],[3,4]]" => 1;

    edge_may_name_the_higher_node_first: "2, [[1,0]]" => 1;
    node_with_no_edge_counts: "3, [[0,1]]" => 2;
    edge_inside_a_group_merges_nothing: "3, [[0,1],[0,2],[1,2]]" => 1;
    parent_need_not_be_the_root: "3, [[0,1],[1,2]]" => 1;
    late_edge_joins_two_whole_groups: "4, [[0,1],[2,3],[1,3]]" => 1;
    two_rings_stay_apart: "6, [[0,2],[2,4],[4,0],[1,3],[3,5],[5,1]]" => 2;

    most_components: "2000, [[0,1999]]" => 1999;
    // 100 nodes in one group, and 1900 alone.
    dense_corner_leaves_the_rest_alone: (2000, graphs::complete(100, Undirected)) => 1901;
}
