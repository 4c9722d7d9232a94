table! {
    leetcode_example_1: "[[0,0,0],[0,1,0],[0,0,0]]" => 2;
    leetcode_example_2: "[[0,1],[0,0]]" => 1;

    standing_still_is_one_path: "[[0]]" => 1;
    blocked_start_has_no_path: "[[1]]" => 0;
    blocked_goal_has_no_path: "[[0,0],[0,1]]" => 0;
    obstacle_cuts_off_the_rest_of_the_row: "[[1,0]]" => 0;
    obstacle_midway_blocks_a_single_row: "[[0,1,0]]" => 0;
    obstacle_erases_the_ways_from_above: "[[0],[1]]" => 0;
    diagonal_wall_cannot_be_crossed: "[[0,1],[1,0]]" => 0;
    robot_cannot_step_left: "[[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]]" => 0;

    longest_row: grid::filled(1, 100, 0) => 1;
    longest_column: grid::filled(100, 1, 0) => 1;
    // C(33, 16).
    open_grid_near_the_bound: grid::filled(17, 18, 0) => 1_166_803_110;
    dead_end_outgrows_32_bits: inputs::dead_end(20) => 1;
    dead_end_seen_from_the_goal: grid::half_turn(inputs::dead_end(20)) => 1;
    full_size_dead_end_outgrows_128_bits: inputs::dead_end(100) => 1;
    full_size_of_obstacles: grid::filled(100, 100, 1) => 0;
}
