table! {
    leetcode_example_1: "[2,1,5,6,2,3]" => 10;
    leetcode_example_2: "[2,4]" => 4;

    one_bar_is_a_rectangle: "[1]" => 1;
    flat_ground_has_no_area: "[0,0]" => 0;
    rectangle_extends_left_over_taller_bars: "[3,2]" => 4;
    short_bar_extends_both_ways: "[2,1,2]" => 3;
    zero_splits_the_histogram: "[2,2,0,3]" => 4;
    equal_bars_share_a_rectangle: "[1,3,3,3,1]" => 9;
    increasing_bars_are_measured_at_the_end: "[1,2,3,4,5]" => 9;

    full_size_level_gives_the_largest_area: vec![10_000; 100_000] => 1_000_000_000;
}
