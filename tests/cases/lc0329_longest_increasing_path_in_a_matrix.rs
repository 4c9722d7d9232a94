table! {
    leetcode_example_1: "[[9,9,4],[6,6,8],[2,1,1]]" => 4;
    leetcode_example_2: "[[3,4,5],[3,2,6],[2,2,1]]" => 4;

    one_cell_is_a_path: "[[0]]" => 1;
    equal_cells_do_not_connect: "[[0,0]]" => 1;
    path_may_go_up_or_left: "[[1,0]]" => 2;
    path_may_join_one_already_searched: "[[1],[0]]" => 2;
    diagonal_is_not_a_move: "[[1,0],[0,2]]" => 2;
    edges_do_not_wrap_around: "[[2,0,1]]" => 2;
    path_need_not_start_at_the_smallest: "[[0,9,1,2,3]]" => 3;
    path_may_turn_all_four_ways: "[[1,2,3],[8,9,4],[7,6,5]]" => 9;
    both_limits_are_ordinary_values: "[[0,2147483646,2147483647]]" => 3;

    slope_has_exponentially_many_paths: grid::from_fn(200, 200, |r, c| (r + c) as i32) => 399;
    one_path_may_cover_every_cell: inputs::snake(200) => 40_000;
}
