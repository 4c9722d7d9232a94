table! {
    leetcode_example_1: "[[1,2,3],[4,5,6],[7,8,9]]" => "[[7,4,1],[8,5,2],[9,6,3]]";
    leetcode_example_2: "[[5,1,9,11],[2,4,8,10],[13,3,6,7],[15,14,12,16]]"
        => "[[15,13,2,5],[14,3,4,1],[12,6,8,9],[16,7,10,11]]";

    one_cell_stays: "[[7]]" => "[[7]]";
    bottom_right_goes_to_bottom_left: "[[0,0],[0,1]]" => "[[0,0],[1,0]]";
    bottom_left_goes_to_top_left: "[[0,0],[1,0]]" => "[[1,0],[0,0]]";
    repeated_values_move_too: "[[4,3],[2,2]]" => "[[2,4],[2,3]]";
    limits_and_minus_one_are_ordinary_values: "[[-1000,1000],[-1,0]]" => "[[-1,-1000],[0,1000]]";
    middle_of_a_side_turns_once: "[[0,1,0],[0,5,0],[0,0,0]]" => "[[0,0,0],[0,5,1],[0,0,0]]";
    middle_of_the_bottom_goes_left: "[[0,0,0],[0,0,0],[0,1,0]]" => "[[0,0,0],[1,0,0],[0,0,0]]";
    inner_ring_turns_too: "[[0,0,0,0],[0,1,2,0],[0,3,4,0],[0,0,0,0]]"
        => "[[0,0,0,0],[0,3,1,0],[0,4,2,0],[0,0,0,0]]";

    full_size_rows_become_columns_from_the_right: grid::from_fn(20, 20, |r, _| r as i32)
        => grid::from_fn(20, 20, |_, c| 19 - c as i32);
}
