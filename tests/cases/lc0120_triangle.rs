table! {
    leetcode_example_1: "[[2],[3,4],[6,5,7],[4,1,8,3]]" => 11;
    leetcode_example_2: "[[-10]]" => -10;

    edge_cell_has_one_parent: "[[1],[0,0]]" => 1;
    two_leaves_are_never_both_taken: "[[0],[-1,-1]]" => -1;
    path_may_end_on_the_left: "[[0],[-1,0]]" => -1;
    path_may_end_on_the_right: "[[0],[5,1]]" => 1;
    cheap_step_hides_a_cheaper_leaf: "[[0],[0,1],[0,0,-2]]" => -1;
    row_minimums_need_not_touch: "[[0],[-1,0],[0,0,-1]]" => -1;
    path_cannot_step_down_and_left: "[[0],[9,0],[-5,9,9]]" => 4;
    path_may_zigzag: "[[1],[9,1],[9,1,9],[9,9,1,9]]" => 4;
    path_must_reach_the_bottom: "[[-1],[5,5]]" => 4;

    full_size_gives_the_largest_answer: inputs::lower_half(grid::filled(200, 200, 10_000)) => 2_000_000;
    full_size_gives_the_smallest_answer: inputs::lower_half(grid::filled(200, 200, -10_000)) => -2_000_000;
    full_size_of_zeros: inputs::lower_half(grid::filled(200, 200, 0)) => 0;
    full_size_along_the_right_edge: inputs::lower_half(grid::from_fn(200, 200, |r, c| if r == c { 1 } else { 10_000 })) => 200;
}
