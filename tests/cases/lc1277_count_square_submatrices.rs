table! {
    leetcode_example_1: "[[0,1,1,1],[1,1,1,1],[0,1,1,1]]" => 15;
    leetcode_example_2: "[[1,0,1],[1,1,0],[1,1,0]]" => 7;

    lone_zero_has_no_square: "[[0]]" => 0;
    lone_one_on_the_edge_counts: "[[1]]" => 1;
    two_in_a_row_are_two_squares: "[[1,1]]" => 2;
    missing_corner_leaves_only_single_cells: "[[0,1],[1,1]]" => 3;
    nested_squares_share_a_corner: "[[1,1],[1,1]]" => 4 + 1;
    overlapping_squares_both_count: "[[1,1,1],[1,1,1]]" => 6 + 2;
    every_side_is_counted: "[[1,1,1],[1,1,1],[1,1,1]]" => 9 + 4 + 1;
    hole_in_the_middle_leaves_single_cells: "[[1,1,1],[1,0,1],[1,1,1]]" => 8;

    longest_row_of_ones: grid::filled(1, 300, 1) => 300;
    longest_column_of_ones: grid::filled(300, 1, 1) => 300;
    // 1² + 2² + … + 300².
    full_size_of_ones: grid::filled(300, 300, 1) => 300 * 301 * 601 / 6;
    full_size_of_zeros: grid::filled(300, 300, 0) => 0;
}
