table! {
    leetcode_example_1: graphs::board(&["11110", "11010", "11000", "00000"]) => 1;
    leetcode_example_2: graphs::board(&["11000", "11000", "00100", "00011"]) => 3;

    water_alone_has_no_island: r#"[["0"]]"# => 0;
    one_cell_is_an_island: r#"[["1"]]"# => 1;
    corners_do_not_join: r#"[["0","1"],["1","0"]]"# => 2;
    opposite_edges_do_not_join: r#"[["1","0","1"]]"# => 2;
    island_may_have_two_top_left_corners: r#"[["0","1"],["1","1"]]"# => 1;
    flood_must_also_climb: graphs::board(&["101", "111"]) => 1;
    island_in_a_lake_counts: graphs::board(&["11111", "10001", "10101", "10001", "11111"]) => 2;

    open_land_is_queued_once: grid::filled(20, 20, '1') => 1;
    checkerboard_has_the_most_islands: inputs::land_where(300, |r, c| (r + c) % 2 == 0) => 45_000;
}
