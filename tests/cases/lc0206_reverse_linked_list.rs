table! {
    leetcode_example_1: "[1,2,3,4,5]" => "[5,4,3,2,1]";
    two_nodes_swap: "[1,2]" => "[2,1]";
    empty_list_stays_empty: "[]" => "[]";

    one_node_is_its_own_reverse: "[7]" => "[7]";
    order_is_reversed_not_sorted: "[2,9,4,7]" => "[7,4,9,2]";
    repeated_values_all_stay: "[1,1,2,1]" => "[1,2,1,1]";
    zero_does_not_end_the_list: "[0,3,0,-1]" => "[-1,0,3,0]";
    both_limits_are_values: "[-5000,0,5000]" => "[5000,0,-5000]";

    full_size_is_5000_calls_deep:
        (1..=5000).collect::<Vec<i32>>() => (1..=5000).rev().collect::<Vec<i32>>();
}
