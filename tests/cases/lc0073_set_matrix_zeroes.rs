table! {
    leetcode_example_1: "[[1,1,1],[1,0,1],[1,1,1]]" => "[[1,0,1],[0,0,0],[1,0,1]]";
    leetcode_example_2: "[[0,1,2,0],[3,4,5,2],[1,3,1,5]]" => "[[0,0,0,0],[0,4,5,0],[0,3,1,0]]";

    minus_one_is_an_ordinary_value: "[[-1]]" => "[[-1]]";
    new_zeros_do_not_spread: "[[1,0,1],[1,1,1]]" => "[[0,0,0],[1,0,1]]";
    zero_in_first_row_spares_first_column: "[[1,0],[1,1]]" => "[[0,0],[1,0]]";
    zero_in_first_column_spares_first_row: "[[1,1],[0,1]]" => "[[0,1],[0,0]]";
    zero_in_the_corner_spares_the_inside: "[[0,1],[1,1]]" => "[[0,0],[0,1]]";
    single_row_is_cleared_both_ways: "[[1,0,3]]" => "[[0,0,0]]";
    single_column_is_cleared_both_ways: "[[1],[0],[3]]" => "[[0],[0],[0]]";
    no_value_is_free_to_be_a_marker: "[[-2147483648,2147483647,1],[-999999,-1,1],[1,1,0]]"
        => "[[-2147483648,2147483647,0],[-999999,-1,0],[0,0,0]]";

    full_size_with_a_zero_in_the_last_cell: grid::from_fn(200, 200, |r, c| i32::from(r + c < 398))
        => grid::from_fn(200, 200, |r, c| i32::from(r.max(c) < 199));
}
