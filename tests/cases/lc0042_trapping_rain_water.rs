table! {
    leetcode_example_1: "[0,1,0,2,1,0,1,3,2,1,2,1]" => 6;
    leetcode_example_2: "[4,2,0,3,2,5]" => 9;

    one_bar_holds_nothing: "[5]" => 0;
    water_runs_off_an_open_end: "[1,0]" => 0;
    peak_holds_nothing: "[0,1,0]" => 0;
    wide_pool_is_held_by_far_walls: "[1,0,0,1]" => 2;
    lower_wall_sets_the_level: "[5,1,3]" => 2;
    inner_peak_is_under_water: "[5,1,3,1,5]" => 10;
    pools_may_have_different_levels: "[2,0,7,0,4]" => 6;
    three_equal_walls_make_two_pools: "[3,0,3,1,3]" => 5;

    full_size_gives_the_largest_answer: [vec![100_000], vec![0; 19_998], vec![100_000]].concat()
        => 1_999_800_000;
}
