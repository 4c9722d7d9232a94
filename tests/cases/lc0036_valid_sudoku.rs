table! {
    empty_board_is_valid: inputs::only('1', &[]) => true;
    repeat_in_a_row_alone: inputs::only('9', &[(8, 0), (8, 8)]) => false;
    repeat_in_a_column_alone: inputs::only('5', &[(0, 8), (8, 8)]) => false;
    repeat_in_a_box_alone: inputs::only('1', &[(0, 0), (1, 1)]) => false;
    different_boxes_may_share_a_digit: inputs::only('1', &[(0, 3), (3, 0)]) => true;
    diagonal_is_not_a_group: inputs::only('7', &[(2, 2), (3, 3), (8, 8)]) => true;

    // The last cell of row 0 needs a 9, which its column already has.
    board_need_not_be_solvable: graphs::board(&[
        "12345678.", "........9", ".........", ".........", ".........",
        ".........", ".........", ".........", ".........",
    ]) => true;
    solved_board_is_valid: inputs::turned([0, 3, 6, 1, 4, 7, 2, 5, 8]) => true;
    full_rows_and_columns_are_not_enough: inputs::turned([0, 1, 2, 3, 4, 5, 6, 7, 8]) => false;
    sums_of_45_are_not_enough: grid::filled(9, 9, '5') => false;
}
