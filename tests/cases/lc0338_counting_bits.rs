table! {
    leetcode_example_1: "2" => "[0,1,1]";
    leetcode_example_2: "5" => "[0,1,1,2,1,2]";

    zero_has_an_entry: "0" => "[0]";
    n_itself_is_included: "1" => "[0,1]";
    three_has_two_ones: "3" => "[0,1,1,2]";
    power_of_two_drops_back_to_one: "4" => "[0,1,1,2,1]";
    all_ones_ends_a_block: "7" => "[0,1,1,2,1,2,2,3]";
    each_block_is_all_before_it_plus_one: "16" => "[0,1,1,2,1,2,2,3,1,2,2,3,2,3,3,4,1]";

    full_size_needs_a_seventeenth_bit: "100000" => count_each_alone(100_000);
}
