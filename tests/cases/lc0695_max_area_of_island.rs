table! {
    leetcode_example_2: "[[0,0,0,0,0,0,0,0]]" => 0;

    one_cell_has_area_one: "[[1]]" => 1;
    separate_islands_do_not_add_up: "[[1,0,1]]" => 1;
    corners_do_not_join: "[[0,1],[1,0]]" => 1;
    branches_all_count: "[[1,1],[1,0]]" => 3;
    cell_with_two_ways_in_counts_once: "[[1,1],[1,1]]" => 4;
    island_may_bend_back_up: "[[1,0,1],[1,1,1]]" => 5;
    lake_is_not_part_of_the_area: "[[1,1,1],[1,0,1],[1,1,1]]" => 8;
    largest_may_be_neither_first_nor_last: "[[1,0,1,1,1,0,1,1]]" => 3;

    full_size_is_one_island: grid::filled(50, 50, 1) => 2500;
}
