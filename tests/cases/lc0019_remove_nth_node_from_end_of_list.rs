table! {
    leetcode_example_1: "[1,2,3,4,5], 2" => "[1,2,3,5]";
    only_node_is_removed: "[1], 1" => "[]";
    last_of_two_is_removed: "[1,2], 1" => "[1]";

    head_is_removed_when_n_is_the_length: "[1,2], 2" => "[2]";
    second_node_is_not_the_head: "[1,2,3], 2" => "[1,3]";
    count_starts_at_the_end: "[8,3,9,1], 3" => "[8,9,1]";
    earlier_equal_value_stays: "[4,2,4], 1" => "[4,2]";
    head_of_zero_is_not_the_dummy: "[0,100,0], 3" => "[100,0]";

    head_of_the_longest_list: ((1..=30).collect::<Vec<i32>>(), 30) => (2..=30).collect::<Vec<i32>>();
}
