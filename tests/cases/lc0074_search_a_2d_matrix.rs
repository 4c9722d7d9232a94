table! {
    leetcode_example_1: "[[1,3,5,7],[10,11,16,20],[23,30,34,60]], 3" => true;
    leetcode_example_2: "[[1,3,5,7],[10,11,16,20],[23,30,34,60]], 13" => false;

    only_cell_is_the_target: "[[0]], 0" => true;
    one_row_is_wider_than_tall: "[[0,0]], 1" => false;
    one_column_is_taller_than_wide: "[[1],[3],[5]], 5" => true;
    target_may_start_a_row: "[[1,2],[4,6]], 4" => true;
    target_may_fall_between_rows: "[[1,2],[4,6]], 3" => false;
    target_may_be_below_every_value: "[[1,2],[4,6]], 0" => false;
    row_may_repeat_a_value: "[[1,1,1],[2,2,3]], 3" => true;

    full_size_starts_with_the_target: (inputs::spaced(100, 100, -10_000), -10_000) => true;
    full_size_ends_with_the_target: (inputs::spaced(100, 100, -9998), 10_000) => true;
    full_size_lacks_an_odd_target: (inputs::spaced(100, 100, -9998), 9999) => false;
}
