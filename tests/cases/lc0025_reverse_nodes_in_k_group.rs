table! {
    leetcode_example_1: "[1,2,3,4,5], 2" => "[2,1,4,3,5]";

    short_last_group_stays: "[1,2,3,4,5], 3" => "[3,2,1,4,5]";
    one_node_is_a_group: "[0], 1" => "[0]";
    groups_of_one_change_nothing: "[1,2], 1" => "[1,2]";
    whole_list_is_one_group: "[1,2], 2" => "[2,1]";
    full_last_group_is_reversed: "[1,2,3,4,5,6], 3" => "[3,2,1,6,5,4]";
    third_group_follows_the_second: "[1,2,3,4,5,6], 2" => "[2,1,4,3,6,5]";
    equal_values_do_not_end_a_group: "[7,0,1000,7,0], 3" => "[1000,0,7,7,0]";

    most_groups_that_change: ([0, 1000].repeat(2500), 2) => [1000, 0].repeat(2500);
}
