table! {
    leetcode_example_1: "[1,3,4,2,2]" => 2;
    leetcode_example_2: "[3,1,3,4,2]" => 3;

    shortest_array: "[1,1]" => 1;
    duplicate_may_replace_other_values: "[1,1,1]" => 1;
    largest_value_may_fill_the_array: "[4,4,4,4,4]" => 4;
    pointers_may_meet_past_the_entrance: "[1,2,1]" => 1;
    cycle_may_have_one_node: "[1,2,3,3]" => 3;
    other_cycles_do_not_matter: "[3,2,1,3]" => 3;
    most_values_may_be_missing_from_one_half: "[4,1,4,2,4,4]" => 4;

    // The copies come last, so a search for each value in turn reads the whole array every time.
    longest_way_to_the_cycle: (1..=100_000).chain([100_000]).collect::<Vec<i32>>() => 100_000;
    long_way_to_a_long_cycle: (1..=100_000).chain([49_999]).collect::<Vec<i32>>() => 49_999;
}
