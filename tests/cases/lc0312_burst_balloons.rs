table! {
    leetcode_example_1: "[3,1,5,8]" => 167;
    leetcode_example_2: "[1,5]" => 10;

    lone_balloon_has_ones_beside_it: "[7]" => 7;
    lone_zero_earns_nothing: "[0]" => 0;
    neighbors_change_after_a_burst: "[2,2]" => 6;
    first_balloon_may_burst_last: "[2,1]" => 4;
    zero_is_burst_to_join_its_neighbors: "[3,0,4]" => 16;
    small_balloon_may_be_worth_keeping: "[2,3,2]" => 18;
    largest_may_burst_first: "[9,10,9]" => 900;

    // Each inner balloon earns 100³, and the two ends then earn 100² and 100.
    full_row_gives_the_largest_answer: vec![100; 300] => 298_010_100;
    full_row_of_zeros: vec![0; 300] => 0;
}
