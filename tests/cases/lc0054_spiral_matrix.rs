table! {
    leetcode_example_1: "[[1,2,3],[4,5,6],[7,8,9]]" => "[1,2,3,6,9,8,7,4,5]";
    leetcode_example_2: "[[1,2,3,4],[5,6,7,8],[9,10,11,12]]" => "[1,2,3,4,8,12,11,10,9,5,6,7]";

    one_cell_is_a_ring: "[[0]]" => "[0]";
    single_row_is_not_read_back: "[[0,0]]" => "[0,0]";
    single_column_is_read_downward: "[[1],[2],[3]]" => "[1,2,3]";
    zero_is_an_ordinary_value: "[[1,0],[2,3]]" => "[1,0,3,2]";
    limits_and_minus_one_are_ordinary_values: "[[-100,100],[-1,-100]]" => "[-100,100,-100,-1]";
    two_rows_have_no_left_side: "[[1,2,3],[4,5,6]]" => "[1,2,3,6,5,4]";
    inner_column_is_not_read_back: "[[1,2,3],[12,13,4],[11,14,5],[10,15,6],[9,8,7]]"
        => (1..=15).collect::<Vec<i32>>();
    second_ring_turns_the_same_way: "[[1,2,3,4],[12,13,14,5],[11,16,15,6],[10,9,8,7]]"
        => (1..=16).collect::<Vec<i32>>();

    full_size_keeps_every_repeat: grid::filled(10, 10, 7) => vec![7; 100];
}
