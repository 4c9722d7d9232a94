table! {
    leetcode_example_1: "[[2,1,3],[6,5,4],[7,8,9]]" => 13;
    leetcode_example_2: "[[-19,57],[-40,-5]]" => -59;

    lone_cell_is_the_path: "[[-7]]" => -7;
    path_cannot_enter_from_the_side: "[[1,1],[0,0]]" => 1;
    one_cell_is_taken_from_each_row: "[[0,0],[-1,-1]]" => -1;
    path_may_end_in_any_column: "[[0,0],[-1,0]]" => -1;
    path_may_start_in_any_column: "[[5,0],[0,5]]" => 0;
    first_and_last_columns_do_not_touch: "[[0,0,-1],[-1,0,0],[0,0,0]]" => -1;
    cheapest_start_is_too_far_away: "[[-1,0,0],[0,0,-2],[0,0,0]]" => -2;
    path_may_zigzag: "[[1,9,9],[9,1,9],[1,9,9]]" => 3;

    full_size_gives_the_largest_answer: grid::filled(100, 100, 100) => 10_000;
    full_size_gives_the_smallest_answer: grid::filled(100, 100, -100) => -10_000;
    full_size_of_zeros: grid::filled(100, 100, 0) => 0;
    full_size_from_corner_to_corner: grid::from_fn(100, 100, |r, c| if r + c == 99 { 1 } else { 100 }) => 100;
}
