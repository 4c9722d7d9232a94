table! {
    leetcode_example_1: "4, [[1,0],[1,2],[1,3]]" => "[1]";
    leetcode_example_2: "6, [[3,0],[3,1],[3,2],[3,4],[5,4]]" => "[3,4]";

    one_node_is_its_own_root: "1, []" => "[0]";
    two_nodes_are_both_roots: "2, [[0,1]]" => "[0,1]";
    odd_path_has_one_middle: "5, [[0,4],[4,1],[1,3],[3,2]]" => "[1]";
    even_path_has_two_middles: "4, [[2,0],[0,3],[3,1]]" => "[0,3]";
    busiest_node_need_not_be_the_root: "8, [[0,1],[0,2],[0,3],[0,4],[0,5],[5,6],[6,7]]" => "[5]";
    three_equal_branches_meet_at_the_root: "7, [[6,0],[0,1],[6,2],[2,3],[6,4],[4,5]]" => "[6]";

    full_size_path_has_two_middles: (20_000, graphs::path(20_000)) => "[9999,10000]";
}
