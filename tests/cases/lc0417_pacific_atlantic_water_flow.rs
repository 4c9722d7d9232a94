table! {
    leetcode_example_1: "[[1,2,2,3,5],[3,2,3,4,4],[2,4,5,3,1],[6,7,1,4,5],[5,1,1,2,4]]"
        => "[[0,4],[1,3],[1,4],[2,2],[3,0],[3,1],[4,0]]";
    leetcode_example_2: "[[1]]" => "[[0,0]]";

    one_row_touches_both_oceans: "[[5,0,9]]" => "[[0,0],[0,1],[0,2]]";
    one_column_touches_both_oceans: "[[0],[100000]]" => "[[0,0],[1,0]]";
    water_crosses_level_ground: "[[0,0],[0,0]]" => "[[0,0],[0,1],[1,0],[1,1]]";
    low_corner_cannot_climb_out: "[[0,1],[1,1]]" => "[[0,1],[1,0],[1,1]]";
    water_does_not_flow_diagonally: "[[0,1],[1,0]]" => "[[0,1],[1,0]]";
    pit_drains_nowhere: "[[1,1,1],[1,0,1],[1,1,1]]" => inputs::rim(3);
    // From (1,1) the way to the Pacific is down, and then left.
    water_may_first_flow_away: "[[1,1],[1,0],[0,0]]" => "[[0,0],[0,1],[1,0],[1,1],[2,0],[2,1]]";

    basin_is_searched_once: inputs::basin(60) => inputs::rim(60);
}
