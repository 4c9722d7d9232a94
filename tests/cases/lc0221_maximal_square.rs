table! {
    leetcode_example_1: r#"[["1","0","1","0","0"],["1","0","1","1","1"],["1","1","1","1","1"],["1","0","0","1","0"]]"# => 4;
    leetcode_example_2: r#"[["0","1"],["1","0"]]"# => 1;
    leetcode_example_3: r#"[["0"]]"# => 0;

    lone_one_on_the_edge_counts: "[[1]]" => 1;
    two_in_a_row_are_not_a_square: "[[1,1]]" => 1;
    one_in_the_first_column_only: "[[0,0],[1,0]]" => 1;
    one_in_the_first_row_only: "[[0,1],[0,0]]" => 1;
    missing_corner_spoils_the_square: "[[0,1],[1,1]]" => 1;
    zero_ends_the_square_above_it: "[[1,1],[0,1]]" => 1;
    answer_is_the_area: "[[1,1],[1,1]]" => 4;
    side_three_has_area_nine: "[[1,1,1],[1,1,1],[1,1,1]]" => 9;
    rectangle_is_cut_to_a_square: "[[1,1,1,1],[1,1,1,1]]" => 4;
    best_square_need_not_touch_the_last_cell: "[[1,1,0],[1,1,0],[0,0,1]]" => 4;
    hole_in_the_middle_leaves_single_cells: "[[1,1,1],[1,0,1],[1,1,1]]" => 1;

    longest_row_of_ones: grid::filled(1, 300, '1') => 1;
    longest_column_of_ones: grid::filled(300, 1, '1') => 1;
    full_size_without_its_last_quarter: inputs::chars(squares::without_last_quarter()) => 150 * 150;
    full_size_of_ones: grid::filled(300, 300, '1') => 300 * 300;
    full_size_of_zeros: grid::filled(300, 300, '0') => 0;
}
