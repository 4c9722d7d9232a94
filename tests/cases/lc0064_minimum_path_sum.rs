table! {
    leetcode_example_1: "[[1,3,1],[1,5,1],[4,2,1]]" => 7;
    leetcode_example_2: "[[1,2,3],[4,5,6]]" => 12;

    lone_zero_is_free: "[[0]]" => 0;
    lone_cell_is_paid_for: "[[1]]" => 1;
    path_cannot_enter_from_outside: "[[1,0]]" => 1;
    first_column_adds_up: "[[1],[0]]" => 1;
    cheap_step_leads_into_a_costly_corner: "[[0,0],[1,2],[0,0]]" => 1;
    diagonal_step_is_not_allowed: "[[0,5],[7,0]]" => 5;
    // Every legal path crosses one wall; only a step left would get round both.
    path_cannot_step_left: "[[0,0,0],[9,9,0],[0,0,0],[0,9,9],[0,0,0]]" => 9;

    edge_can_cost_more_than_ten_thousand: grid::filled(1, 52, 200) => 52 * 200;
    longest_row_at_the_highest_price: grid::filled(1, 200, 200) => 200 * 200;
    longest_column_at_the_highest_price: grid::filled(200, 1, 200) => 200 * 200;
    full_size_gives_the_largest_answer: grid::filled(200, 200, 200) => 399 * 200;
    full_size_of_zeros: grid::filled(200, 200, 0) => 0;
}
