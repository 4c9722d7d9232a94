table! {
    leetcode_example_1: "[1,2,3,4]" => "[1,4,2,3]";
    leetcode_example_2: "[1,2,3,4,5]" => "[1,5,2,4,3]";

    one_node_stays: "[1]" => "[1]";
    two_nodes_stay: "[1,2]" => "[1,2]";
    last_node_comes_second: "[1,2,3]" => "[1,3,2]";
    even_length_keeps_both_middle_nodes: "[1,2,3,4,5,6]" => "[1,6,2,5,3,4]";
    position_decides_and_not_value: "[9,1000,4,1,7,3,8]" => "[9,8,1000,3,4,7,1]";
    equal_values_do_not_mean_the_ends_have_met: "[5,2,3,4,2,5]" => "[5,5,2,2,3,4]";

    // The front half is all 1 and the back half all 2, so they alternate.
    full_size_from_both_ends: [vec![1; 25_000], vec![2; 25_000]].concat() => [1, 2].repeat(25_000);
}
