table! {
    leetcode_example_1: "[[2,1,1],[1,1,0],[0,1,1]]" => 4;
    leetcode_example_2: "[[2,1,1],[0,1,1],[1,0,1]]" => -1;
    leetcode_example_3: "[[0,2]]" => 0;

    no_oranges_take_no_time: "[[0]]" => 0;
    nothing_fresh_takes_no_time: "[[2]]" => 0;
    fresh_with_no_source_never_rots: "[[1]]" => -1;
    rot_moves_one_cell_a_minute: "[[2,1,1]]" => 2;
    sources_spread_together: "[[2,1,1,2]]" => 1;
    orange_between_two_sources_rots_once: "[[2,1,2,0,1]]" => -1;
    rot_does_not_cross_a_corner: "[[2,0],[0,1]]" => -1;
    rot_goes_round_a_gap: "[[1,0,2],[1,1,1]]" => 4;
    separate_groups_do_not_add_up: "[[2,1,0,1,1,2]]" => 2;

    // One corridor of five rows of 10 and five links, so the far end is 54 steps away.
    winding_corridor_outlasts_the_sides: grid::from_fn(10, 10, |r, c| {
        i32::from(graphs::is_on_snake(10, (r, c))) + i32::from(r + c == 0)
    }) => 54;
    // A single file of 64 oranges that never touches itself.
    tight_coil_outlasts_the_corridor: "[[2,1,0,1,1,1,0,1,1,1],[0,1,0,1,0,1,1,1,0,1],[1,1,0,1,1,0,0,0,1,1],[1,0,1,0,1,1,1,0,1,0],[1,0,1,1,0,0,1,0,1,1],[1,1,0,1,1,0,1,1,0,1],[0,1,0,0,1,1,0,1,0,1],[1,1,0,0,0,1,1,1,0,1],[1,0,1,1,1,0,0,0,1,1],[1,1,1,0,1,1,1,1,1,0]]"
        => 63;
}
