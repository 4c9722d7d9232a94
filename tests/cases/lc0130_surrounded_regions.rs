table! {
    leetcode_example_1: graphs::board(&["XXXX", "XOOX", "XXOX", "XOXX"])
        => graphs::board(&["XXXX", "XXXX", "XXXX", "XOXX"]);
    leetcode_example_2: r#"[["X"]]"# => r#"[["X"]]"#;

    border_cell_survives: r#"[["O"]]"# => r#"[["O"]]"#;
    last_row_and_column_are_borders: graphs::board(&["XX", "XO"]) => graphs::board(&["XX", "XO"]);
    enclosed_cell_is_captured: graphs::board(&["XXX", "XOX", "XXX"]) => grid::filled(3, 3, 'X');
    corner_is_no_way_out: graphs::board(&["OXO", "XOX", "OXO"])
        => graphs::board(&["OXO", "XXX", "OXO"]);
    safety_spreads_along_a_region: graphs::board(&["XXXX", "XOOO", "XXXX"])
        => graphs::board(&["XXXX", "XOOO", "XXXX"]);
    each_region_is_judged_alone: graphs::board(&["XXXXX", "XOXOX", "XOXOX", "XXXOX"])
        => graphs::board(&["XXXXX", "XXXOX", "XXXOX", "XXXOX"]);

    full_size_region_is_captured_whole: inputs::walled(200, 200, |_, _| true)
        => grid::filled(200, 200, 'X');
}
